import { signal } from '@preact/signals';
import type { Battle } from '../modes/battle-world.ts';
import type { BattleWorld } from '../rules/world.ts';
import { drawChart } from './map/chart.ts';
import { News } from './news.ts';

/** The interface's line to a match. Figures follow `watch`, a few times a second; canvases are painted each frame. */
export class Feed {
  readonly world: BattleWorld;
  /** The player's entity, or `NOBODY`. */
  readonly soldier: number;
  news: News;
  readonly painters = new Set<() => void>();
  private readonly beat = signal(0);
  private drawnChart?: HTMLCanvasElement;

  constructor(match: Battle) {
    this.world = match.world;
    this.soldier = this.world.entities.resolve(this.world.human.soldier[0]);
    this.news = new News(this.world);
    match.listen((event) => this.news.hear(event));
  }

  get chart(): HTMLCanvasElement {
    return (this.drawnChart ??= drawChart(this.world.field));
  }

  /** The world. A component that calls this is rendered again at every `refresh`. */
  watch(): BattleWorld {
    void this.beat.value;
    return this.world;
  }

  forget(): void {
    this.news = new News(this.world);
    this.refresh();
  }

  refresh(): void {
    this.beat.value++;
  }

  paint(): void {
    for (const paint of this.painters) paint();
  }
}
