import { signal } from '@preact/signals';
import type { BoardCommand, Refusal } from '../components/theatre-commands.ts';
import { NOBODY } from '../engine/entities.ts';
import type { War } from '../modes/theatre/war.ts';
import { canCapture } from '../rules/theatre/cities.ts';
import { forecast, type Forecast, isInRange } from '../rules/theatre/combat.ts';
import { Reach } from '../rules/theatre/movement.ts';
import { enemyOf, piecesOf, typeOf } from '../rules/theatre/position.ts';
import { type Axial, NO_HEX } from '../space/hex/grid.ts';

/** An attack that a piece could make, from the hex that suits it best. */
export interface Strike extends Forecast {
  readonly from: number;
  readonly to: number;
}

export interface Prospects {
  readonly stops: readonly number[];
  readonly strikes: readonly Strike[];
}

/** Turns a person's picks on the board into commands. */
export class BoardControls {
  /** The hex that the card tells of. It follows a piece that is moved. */
  readonly selected = signal(NO_HEX);
  readonly hovered = signal(NO_HEX);
  /** Waiting for a second word. */
  readonly proposal = signal<Strike | undefined>(undefined);
  readonly refusal = signal<{ reason: Refusal } | undefined>(undefined);
  private readonly reach: Reach;

  /** `settle` finishes whatever is being shown, so that the board is as the commands will find it. */
  constructor(
    private readonly war: War,
    private readonly isWatching: boolean,
    private readonly settle: () => void,
  ) {
    this.reach = new Reach(war.world);
  }

  get isOurTurn(): boolean {
    const { war } = this;
    return !this.isWatching && war.general === 'human' && !war.isOver && !war.world.engagement.isOn[0];
  }

  get piece(): number {
    return this.war.world.hexes.piece[this.selected.value] ?? NOBODY;
  }

  /** Whether the selected piece is ours to give orders to. */
  get commands(): boolean {
    const { piece, turn } = this.war.world;
    return this.isOurTurn && this.piece !== NOBODY && piece.side[this.piece] === turn.side[0];
  }

  /** For a piece of the side that is waiting, what it could do in its next turn. */
  prospectsOf(id: number): Prospects {
    const { world } = this.war;
    const { piece, board } = world;
    if (id === NOBODY || piece.hasActed[id]) return { stops: [], strikes: [] };
    const here = piece.hex[id];
    const stops = piece.hasMoved[id] ? [here] : [...this.reach.of(id).stops];
    const strikes = piecesOf(world, enemyOf(piece.side[id])).flatMap((target) => {
      const to = piece.hex[target];
      const ways = stops
        .filter((from) => isInRange(typeOf(world, id), board.grid.distance(from, to)))
        .map((from): Strike => ({ ...forecast(world, id, from, target), from, to }));
      // One that can strike where it stands stays there. It can always be moved first.
      return ways[0]?.from === here
        ? ways[0]
        : (ways.sort((a, b) => b.damage - b.counter - a.damage + a.counter)[0] ?? []);
    });
    return { stops: stops.slice(1), strikes };
  }

  /** The proposal, or else the attack under the mouse. */
  get preview(): Strike | undefined {
    const hovered = this.hovered.value;
    return (
      this.proposal.value ??
      (this.commands ? this.prospectsOf(this.piece).strikes.find(({ to }) => to === hovered) : undefined)
    );
  }

  /** Ours that have not moved, or that still have something to attack or capture. */
  get ready(): number[] {
    const { world } = this.war;
    const { piece } = world;
    const hasWork = (id: number): boolean =>
      canCapture(world, id, piece.hex[id]) || this.prospectsOf(id).strikes.length > 0;
    return piecesOf(world, world.turn.side[0]).filter(
      (id) => !piece.hasActed[id] && (!piece.hasMoved[id] || hasWork(id)),
    );
  }

  pick(hex: number): void {
    if (this.isOurTurn) this.settle();
    const { stops, strikes } = this.prospectsOf(this.commands ? this.piece : NOBODY);
    const strike = strikes.find(({ to }) => to === hex);
    if (strike && this.proposal.peek()?.to === hex) this.strike('attack');
    else if (strike) this.proposal.value = strike;
    else if (stops.includes(hex)) this.move(hex);
    else if (hex !== this.selected.peek()) this.select(hex);
    else if (this.allows('capture')) this.act('capture');
    else this.select(NO_HEX);
  }

  select(hex: number): void {
    this.proposal.value = undefined;
    this.selected.value = hex;
  }

  /** Steps back from a proposal, or from a selection. Returns whether there was either. */
  cancel(): boolean {
    const selected = this.selected.peek();
    this.select(this.proposal.peek() ? selected : NO_HEX);
    return selected !== NO_HEX;
  }

  selectNext(): void {
    if (!this.isOurTurn) return;
    this.settle();
    const hexes = this.ready.map((id) => this.war.world.piece.hex[id]);
    this.select(hexes.find((hex) => hex > this.selected.peek()) ?? hexes[0] ?? NO_HEX);
  }

  allows(type: 'capture' | 'undo'): boolean {
    return this.commands && !this.war.refusalOf({ type, at: this.axial(this.selected.value) });
  }

  act(type: 'capture' | 'undo'): void {
    if (!this.commands) return;
    const { piece } = this;
    if (this.give({ type, at: this.axial(this.selected.peek()) }))
      this.select(type === 'undo' ? this.war.world.piece.hexBefore[piece] : NO_HEX);
  }

  strike(type: 'attack' | 'fight'): void {
    const strike = this.proposal.peek();
    if (!strike) return;
    const command = { type, from: this.axial(strike.from), to: this.axial(strike.to) };
    if (strike.from === this.selected.peek()) this.give(command);
    else if (this.move(strike.from)) this.war.send(command);
    this.select(NO_HEX);
  }

  recruit(unit: string): void {
    if (this.give({ type: 'recruit', at: this.axial(this.selected.peek()), unit })) this.select(NO_HEX);
  }

  endTurn(): void {
    if (this.give({ type: 'endTurn' })) this.select(NO_HEX);
  }

  private move(to: number): boolean {
    const isMoving = this.give({ type: 'move', from: this.axial(this.selected.peek()), to: this.axial(to) });
    if (isMoving) this.select(to);
    return isMoving;
  }

  private give(command: BoardCommand): boolean {
    if (this.isOurTurn) this.settle();
    if (!this.isOurTurn) return false;
    const reason = this.war.refusalOf(command);
    this.refusal.value = reason && { reason };
    if (reason) return false;
    this.war.send(command);
    // At once, so that the next pick already finds it done.
    this.war.step();
    return true;
  }

  private axial(hex: number): Axial {
    return this.war.world.board.grid.axialOf(hex);
  }
}
