import {
  type BoardCommand,
  type Refusal,
  type WarCommand,
  warCommandSchema,
} from '../../components/theatre-commands.ts';
import type { WarEventType } from '../../components/theatre.ts';
import type { GameEvent } from '../../engine/events.ts';
import { Hasher } from '../../engine/hash.ts';
import type { Game } from '../../engine/simulation.ts';
import type { Snapshot } from '../../engine/snapshot.ts';
import { refusalOf } from '../../rules/theatre/legality.ts';
import { BEAT, orderOf, queueOrder, refuse } from '../../rules/theatre/order-queue.ts';
import { SIDES } from '../../schema/fields.ts';
import { inFile, validate } from '../../schema/validate.ts';
import { type General, type SettledWarOptions, warOptionsSchema } from '../../schema/war-options.ts';
import { generateBoard } from '../../space/hex/generate.ts';
import { type Facts, type Mode, ModeMatch, type Tallier, type TextTable } from '../mode.ts';
import { type Plan, planTurn } from './ai/plan-turn.ts';
import { type Battle, stageBattle, type TheatreWorld } from './engagement.ts';
import { describeReport, factsOf, reportOn, type WarReport } from './report.ts';
import { THEATRE_SCHEDULE } from './schedule.ts';
import { createWarWorld, musterArmies } from './set-up.ts';
import { startTally } from './tally.ts';

/** Starts the names of a battle's arrays in a war's snapshot. */
const IN_BATTLE = 'Battle/';

const GAME: Game<TheatreWorld, WarCommand> = {
  schedule: THEATRE_SCHEDULE,
  applyCommand(world, given) {
    const command = warCommandSchema.safeParse(given).data;
    if (!command) refuse(world, 'malformed');
    else if (command.type === 'battle') world.battle?.send(command.command);
    else queueOrder(world, orderOf(world, command));
  },
  rebuildDerived(world) {
    world.battle = world.engagement.isOn[0] ? stageBattle(world) : undefined;
  },
};

/** `battles` is the game in which a person may fight an attack out. */
export function createTheatre(battles: Mode<Battle>): Mode<War> {
  const theatre: Mode<War> = {
    rulesVersion: 1,
    generatorVersion: 1,
    commandSchema: warCommandSchema,
    winners: [...SIDES, 'draw'],
    createMatch(content, given = {}, sources = {}) {
      const options = validate(warOptionsSchema, given, sources.options ?? inFile('options'));
      const world = createWarWorld(
        content,
        generateBoard(content.theatre.map, content.theatre.terrain, options.seed),
      );
      musterArmies(world);
      return new War({ ...world, seed: options.seed, battles }, options, theatre);
    },
  };
  return theatre;
}

/** A war on the hex board. An AI speaks the same commands as a person, so a replay needs no AI to play. */
export class War extends ModeMatch<TheatreWorld, WarCommand> {
  private hasUnreadCommands = false;

  constructor(
    world: TheatreWorld,
    readonly options: SettledWarOptions,
    readonly mode: Mode<War>,
  ) {
    super(world, GAME);
  }

  get isOver(): boolean {
    return this.world.verdict.isOver[0] === 1;
  }

  /** Whoever leads the side to move. */
  get general(): General {
    return this.options.ai[SIDES[this.world.turn.side[0]]];
  }

  /** Whether the next beat is due, and there is nothing to do on it. */
  get awaitsOrders(): boolean {
    const { tick, orderDesk, battle } = this.world;
    return (
      BEAT.turnAt(tick) === 0 &&
      orderDesk.count[0] === 0 &&
      !this.hasUnreadCommands &&
      !battle &&
      !this.isOver
    );
  }

  /** A run stops where a person has to move. */
  override get lastTick(): number {
    return this.general === 'human' && this.awaitsOrders ? this.world.tick : Infinity;
  }

  get mapChecksum(): string {
    const { terrain, bases, cities } = this.world.board;
    return new Hasher()
      .array(terrain)
      .array(Int32Array.of(...bases, ...cities))
      .digest();
  }

  /** Why the command would be refused, if it came next. */
  refusalOf(command: BoardCommand): Refusal | undefined {
    return refusalOf(this.world, orderOf(this.world, command));
  }

  /** What the AI to move would do. It changes nothing. */
  plan(): Plan {
    return planTurn(this.world, this.general, this.options.seed);
  }

  override send(command: WarCommand): void {
    this.hasUnreadCommands = true;
    super.send(command);
  }

  /** An AI that is to move thinks here, unless its commands have been sent for it. */
  override step(): void {
    if (this.awaitsOrders && this.general !== 'human')
      for (const command of this.plan().commands) this.send(command);
    this.hasUnreadCommands = false;
    super.step();
  }

  override snapshot(): Snapshot {
    const { tick, arrays } = super.snapshot();
    const battle = this.world.battle?.snapshot();
    if (!battle) return { tick, arrays };
    const inner = Object.entries({ ...battle.arrays, tick: Int32Array.of(battle.tick) });
    return {
      tick,
      arrays: { ...arrays, ...Object.fromEntries(inner.map(([name, array]) => [IN_BATTLE + name, array])) },
    };
  }

  override restore({ tick, arrays }: Snapshot): void {
    const entries = Object.entries(arrays);
    const isInner = ([name]: (typeof entries)[number]): boolean => name.startsWith(IN_BATTLE);
    this.hasUnreadCommands = false;
    super.restore({ tick, arrays: Object.fromEntries(entries.filter((entry) => !isInner(entry))) });
    const { tick: battleTick, ...inner } = Object.fromEntries(
      entries.filter(isInner).map(([name, array]) => [name.slice(IN_BATTLE.length), array]),
    );
    if (battleTick) this.world.battle?.restore({ tick: battleTick[0], arrays: inner });
  }

  override hash(): string {
    const { battle } = this.world;
    return battle
      ? new Hasher().array(new TextEncoder().encode(super.hash() + battle.hash())).digest()
      : super.hash();
  }

  report(): WarReport {
    return reportOn(this.world, this.options, this.hash());
  }

  describe(): (TextTable | string)[] {
    return describeReport(this.report(), this.world);
  }

  factsOf(event: GameEvent<WarEventType>): Facts {
    return factsOf(this.world, event);
  }

  startTally(): Tallier {
    return startTally(this);
  }
}
