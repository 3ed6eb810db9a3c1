import { NEUTRAL } from '../components/unit.ts';
import { createMatch, type Match } from '../modes/conquest/match.ts';
import type { ModeMatch } from '../modes/mode.ts';
import { isBattleUnderWay } from '../rules/player/joining.ts';
import type { Content } from '../schema/content.ts';
import type { Address } from './address.ts';
import { BattleScene } from './battle-scene.ts';
import { createMenuRole } from './menu-role.tsx';
import { PlayerRole } from './player-role.tsx';
import { freshSeed, type Premises, type Scene } from './scene.ts';
import { createSpectatorRole } from './spectator-role.tsx';

/** How to make one kind of scene. */
export interface ScenePlan<Played extends ModeMatch = Match> {
  createMatch(content: Content, address: Address, scenario: unknown): Played;
  /** The match is only scenery, and is not recorded. */
  readonly isBackdrop?: boolean;
  /** Simulated before the first frame. */
  readonly headStartSeconds: number;
  /** Cuts the head start short. */
  isUnderWay?(match: Played): boolean;
  createScene(premises: Premises<Played>): Scene;
}

const MENU: ScenePlan = {
  createMatch: (content, { match }) => createMatch(content, { seed: match.seed ?? freshSeed() }),
  isBackdrop: true,
  headStartSeconds: 110,
  createScene: (premises) => new BattleScene(premises, createMenuRole),
};

const CONQUEST: ScenePlan = {
  createMatch: (content, { match, spectate }, scenario) =>
    createMatch(content, { ...match, scenario, player: spectate || scenario ? 'none' : 'human' }),
  headStartSeconds: Infinity,
  isUnderWay: ({ world }) => isBattleUnderWay(world),
  createScene: (premises) =>
    new BattleScene(premises, (setting) =>
      setting.address.spectate || setting.match.world.setup.playerSide === NEUTRAL
        ? createSpectatorRole(setting)
        : new PlayerRole(setting),
    ),
};

async function planBenchmark(): Promise<ScenePlan> {
  const { BenchmarkRole } = await import('./benchmark/benchmark-role.tsx');
  return {
    createMatch: (content, { match }) => createMatch(content, match),
    isBackdrop: true,
    headStartSeconds: 0,
    createScene: (premises) => new BattleScene(premises, (setting) => new BenchmarkRole(setting)),
  };
}

type AnyPlan = ScenePlan<ModeMatch> | Promise<ScenePlan<ModeMatch>>;

/** A scene that most visitors never open is downloaded when it is asked for. */
const PLANS: Readonly<Record<NonNullable<Address['scene']>, (content: Content) => AnyPlan>> = {
  conquest: () => CONQUEST,
  theatre: async () => (await import('./theatre/theatre.tsx')).PLAN,
  arena: async () => (await import('./arena/arena.ts')).PLAN,
  lab: async (content) => (await import('./lab/lab.tsx')).planLab(content),
};

export function planFor({ scene, benchmark }: Address, content: Content): AnyPlan {
  if (benchmark) return planBenchmark();
  return scene ? PLANS[scene](content) : MENU;
}
