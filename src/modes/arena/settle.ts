import { InputError } from '../../engine/input-error.ts';
import type { ArenaLeaves } from '../../rules/arena/leaf-types.ts';
import type { Arena, ArenaWorld } from '../../rules/arena/world.ts';
import type { AbilityType } from '../../schema/arena/abilities.ts';
import { Bestiary, placeAmong } from '../../schema/arena/bestiary.ts';
import { arenaScenarioSchema } from '../../schema/arena/levels.ts';
import type { Content } from '../../schema/content.ts';
import { type MatchOptions, matchOptionsSchema, type SettledOptions } from '../../schema/match-options.ts';
import { type Skill, SKILLS } from '../../schema/players.ts';
import { projectileSchema, type ProjectileType } from '../../schema/soldier-arms.ts';
import { validate } from '../../schema/validate.ts';
import type { Sources } from '../mode.ts';
import { expectFloor, keyOf, Level } from './level.ts';

/** An ability's projectile that has met nothing by then is far beyond the level. */
const FLIGHT_METRES = 120;

export interface Settled {
  readonly options: SettledOptions;
  readonly level: Level;
  readonly skill: Skill | undefined;
  readonly arena: Arena;
  /** With the projectiles of abilities after the soldier's own. */
  readonly content: Content;
}

/** Checks all of Arena's content, and gives its levels. */
export function loadLevels(content: Content, leaves: ArenaLeaves): [Bestiary<ArenaWorld>, Level[]] {
  const bestiary = new Bestiary(content, leaves);
  return [bestiary, Object.keys(bestiary.data.levels).map((id) => new Level(bestiary, id))];
}

/** It only flies: what it does on arrival is its ability's business. */
function shotFor({ id, action }: AbilityType, index: number): ProjectileType | undefined {
  if (action.type !== 'projectile') return undefined;
  const flight = projectileSchema.parse({
    speed: action.speed,
    gravity: 0,
    lifeSeconds: FLIGHT_METRES / action.speed,
    damage: { near: 0, nearWithin: 0, far: 0, farBeyond: 1, headFactor: 1 },
    penetration: 0,
    suppressesWithin: 0,
  });
  return { ...flight, id, index };
}

/** Checks what was asked for against the content, and fills in what was left out. */
export function settle(
  content: Content,
  leaves: ArenaLeaves,
  given: MatchOptions,
  sources: Sources,
): Settled {
  const { ai, ...asked } = validate(matchOptionsSchema, { ...given, mode: 'arena' }, sources.options);
  if (ai) throw new InputError(`${sources.options(['ai'])}: only the mode theatre has this`);
  if (asked.scale !== 1) throw new InputError(`${sources.options(['scale'])}: Arena has only one size`);
  const scenario =
    asked.scenario === undefined
      ? undefined
      : validate(arenaScenarioSchema, asked.scenario, sources.scenario);
  const seed = asked.seed ?? scenario?.seed ?? 1;
  const difficulty = asked.difficulty ?? scenario?.difficulty ?? 'normal';

  const [{ data, abilities, playerAbilities, blackboardKeys }, levels] = loadLevels(content, leaves);
  const [locate, field] = asked.map === undefined ? [sources.scenario, 'level'] : [sources.options, 'map'];
  const id = asked.map ?? scenario?.level ?? data.rules.level;
  const level = levels[placeAmong(locate, [field], 'level', id, Object.keys(data.levels))];
  const waves = level.wavesAt(difficulty, scenario?.spawners, (path) =>
    sources.scenario(['spawners', ...path]),
  );
  if (scenario && scenario.firstWave > waves.length)
    throw new InputError(`${sources.scenario(['firstWave'])}: expected at most ${waves.length}`);
  if (scenario?.player.at)
    expectFloor(level.platform, scenario.player.at, 0, sources.scenario(['player', 'at']), 'the player');

  const projectileTypes = [...content.projectileTypes];
  const launcherOf: (AbilityType | undefined)[] = projectileTypes.map(() => undefined);
  const shotOf = abilities.map((ability) => {
    const shot = shotFor(ability, projectileTypes.length);
    if (shot) projectileTypes[shot.index] = shot;
    if (shot) launcherOf[shot.index] = ability;
    return shot;
  });
  // A battle with no player is fought by bots, and here that means the best of the scripts.
  const player =
    asked.player === 'none' && !scenario?.spawners && !scenario?.player.script.length
      ? 'expert'
      : asked.player;
  const skill = SKILLS.find((name) => name === player);
  return {
    options: { ...asked, seed, difficulty },
    level,
    skill: skill && content.players.skills[skill],
    content: { ...content, projectileTypes },
    arena: {
      revision: keyOf(content.arena),
      rules: data.rules,
      difficulty: data.difficulties[difficulty],
      style: skill && data.rules.scriptedPlayers[skill],
      scenario,
      levelName: level.data.name,
      platform: level.platform,
      waves,
      spawners: level.spawners,
      abilities,
      playerAbilities,
      effects: abilities.flatMap(({ effectTypes }) => effectTypes),
      blackboardKeys,
      shotOf,
      launcherOf,
    },
  };
}
