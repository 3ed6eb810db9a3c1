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
import { BEAT, orderOf, queueOrder, refuse, sideToOrder } from '../../rules/theatre/order-queue.ts';
import { SIDES } from '../../schema/fields.ts';
import type { General, SettledWarOptions } from '../../schema/war-options.ts';
import { type Facts, type Mode, ModeMatch, type Tallier, type TextTable, withUsualSources } from '../mode.ts';
import { stageBattle } from './engagement.ts';
import { describeReport, factsOf, reportOn, type WarReport } from './report.ts';
import { THEATRE_SCHEDULE } from './schedule.ts';
import { setUpWar } from './set-up.ts';
import { settle } from './settle.ts';
import { startTally } from './tally.ts';
import { type Battle, generalToMove, type TheatreWorld } from './world.ts';

/** Starts the names of a battle's arrays in a war's snapshot. */
const IN_BATTLE = 'Battle/';

/** An AI's side takes no commands, or ending a turn twice would end the AI's too. */
function isOutOfTurn(world: TheatreWorld): boolean {
  return !world.verdict.isOver[0] && world.options.ai[SIDES[sideToOrder(world)]] !== 'human';
}

const GAME: Game<TheatreWorld, WarCommand> = {
  schedule: THEATRE_SCHEDULE,
  applyCommand(world, given) {
    const command = warCommandSchema.safeParse(given).data;
    if (!command) refuse(world, 'malformed');
    else if (command.type === 'battle') world.battle?.send(command.command);
    else if (isOutOfTurn(world)) refuse(world, 'notYourTurn');
    else queueOrder(world, orderOf(world, command));
  },
  rebuildDerived(world) {
    world.plan = undefined;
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
    createMatch(content, given = {}, sources) {
      const options = settle(given, withUsualSources(sources));
      return new War({ ...setUpWar(content, options), battles }, theatre);
    },
  };
  return theatre;
}

/** A war on the hex board. */
export class War extends ModeMatch<TheatreWorld, WarCommand> {
  constructor(
    world: TheatreWorld,
    readonly mode: Mode<War>,
  ) {
    super(world, GAME);
  }

  get options(): SettledWarOptions {
    return this.world.options;
  }

  get isOver(): boolean {
    return this.world.verdict.isOver[0] === 1;
  }

  override get isPlayed(): boolean {
    return Object.values(this.options.ai).includes('human');
  }

  /** Whoever leads the side to move. */
  get general(): General {
    return generalToMove(this.world);
  }

  /** Whether the next beat is due, and there is nothing to do on it. */
  get awaitsOrders(): boolean {
    const { tick, orderDesk, battle } = this.world;
    return (
      BEAT.turnAt(tick) === 0 && orderDesk.count[0] === 0 && !this.hasCommands && !battle && !this.isOver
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

  /** A person gets the side that is next to choose its orders. */
  override handOver(): War {
    if (this.isPlayed) return this;
    const copy = this.mode.createMatch(this.world.content, {
      ...this.options,
      ai: { ...this.options.ai, [SIDES[sideToOrder(this.world)]]: 'human' },
    });
    copy.restore(this.viewState());
    copy.isAltered = this.isAltered;
    return copy;
  }

  /** Why the command would be refused, if it came next. */
  refusalOf(command: BoardCommand): Refusal | undefined {
    return isOutOfTurn(this.world) ? 'notYourTurn' : refusalOf(this.world, orderOf(this.world, command));
  }

  /** Whatever has been sent to the battle passes through the war, and so into its replay. */
  override step(): void {
    const { battle } = this.world;
    if (battle?.hasCommands)
      for (const command of battle.takeCommands()) this.send({ type: 'battle', command });
    super.step();
  }

  override viewState(): Snapshot {
    const { tick, arrays } = super.viewState();
    const battle = this.world.battle?.viewState();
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
    super.restore({ tick, arrays: Object.fromEntries(entries.filter((entry) => !isInner(entry))) });
    const { tick: battleTick, ...inner } = Object.fromEntries(
      entries.filter(isInner).map(([name, array]) => [name.slice(IN_BATTLE.length), array]),
    );
    if (battleTick) this.world.battle?.restore({ tick: battleTick[0], arrays: inner });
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
