import type { BattleEvent } from '../../components/events.ts';
import { RADIO_LINES } from '../../components/support.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { type Deed, DEEDS } from '../../schema/support.ts';
import { fill } from '../../schema/text.ts';

const MOST_LINES = 3;
const MOST_AWARDS = 4;

export interface Subtitle {
  readonly tick: number;
  readonly speaker: string;
  readonly words: string;
}

export interface Award {
  readonly tick: number;
  readonly deed: Deed;
  readonly points: number;
}

/** The latest that the radio has said, and that the player has scored. */
export class Dispatches {
  subtitles: readonly Subtitle[] = [];
  awards: readonly Award[] = [];

  constructor(private readonly world: BattleWorld) {}

  hear({ type, subject, object, detail, amount }: BattleEvent): void {
    const { world } = this;
    const { tick, content } = world;
    if (type === 'scored')
      this.awards = [...this.awards, { tick, deed: DEEDS[detail], points: amount }].slice(-MOST_AWARDS);
    if (type !== 'radio') return;
    const { radio, radioLines, deploy } = content.text;
    const point = world.field.points[object];
    const place = point ? fill(radio.place, { id: point.id, name: point.name }) : deploy.base;
    const speaker = world.unit.has[subject] ? typeOf(world, subject).name : radio.commander;
    const words = fill(radioLines[RADIO_LINES[detail]], { place });
    this.subtitles = [...this.subtitles, { tick, speaker, words }].slice(-MOST_LINES);
  }
}
