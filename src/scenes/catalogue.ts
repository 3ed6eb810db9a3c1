import { NEUTRAL } from '../components/unit.ts';
import { createMatch, type Match } from '../modes/conquest/match.ts';
import { isBattleUnderWay } from '../rules/player/joining.ts';
import type { Content } from '../schema/content.ts';
import type { Address } from './address.ts';
import { createMenuRole } from './menu-role.tsx';
import { PlayerRole } from './player-role.tsx';
import { freshSeed, type Role, type Setting } from './scene.ts';
import { createSpectatorRole } from './spectator-role.tsx';

/** How to make one kind of scene. */
export interface ScenePlan {
  readonly createMatch: (content: Content, address: Address, scenario: unknown) => Match;
  /** Simulated before the first frame. */
  readonly headStartSeconds: number;
  /** Cuts the head start short. */
  readonly isUnderWay?: (match: Match) => boolean;
  readonly createRole: (setting: Setting) => Role;
}

const MENU: ScenePlan = {
  createMatch: (content, { match }) => createMatch(content, { seed: match.seed ?? freshSeed() }),
  headStartSeconds: 110,
  createRole: createMenuRole,
};

const CONQUEST: ScenePlan = {
  createMatch: (content, { match, spectate }, scenario) =>
    createMatch(content, { ...match, scenario, player: spectate || scenario ? 'none' : 'human' }),
  headStartSeconds: Infinity,
  isUnderWay: ({ world }) => isBattleUnderWay(world),
  createRole: (setting) =>
    setting.address.spectate || setting.match.world.setup.playerSide === NEUTRAL
      ? createSpectatorRole(setting)
      : new PlayerRole(setting),
};

async function planBenchmark(): Promise<ScenePlan> {
  const { BenchmarkRole } = await import('./benchmark/benchmark-role.tsx');
  return {
    createMatch: (content, { match }) => createMatch(content, match),
    headStartSeconds: 0,
    createRole: (setting) => new BenchmarkRole(setting),
  };
}

/** A scene that most visitors never open is downloaded when it is asked for. */
const PLANS: Readonly<
  Record<NonNullable<Address['scene']>, (content: Content) => ScenePlan | Promise<ScenePlan>>
> = {
  conquest: () => CONQUEST,
  lab: async (content) => (await import('./lab/lab.tsx')).planLab(content),
};

export function planFor({ scene, benchmark }: Address, content: Content): ScenePlan | Promise<ScenePlan> {
  if (scene === 'conquest' && benchmark) return planBenchmark();
  return scene ? PLANS[scene](content) : MENU;
}
