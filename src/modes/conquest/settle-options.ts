import type { z } from 'zod';
import { NEUTRAL } from '../../components/unit.ts';
import type { Setup } from '../../rules/world.ts';
import type { Content } from '../../schema/content.ts';
import { expectKnown, SIDES } from '../../schema/fields.ts';
import { type MatchOptions, matchOptionsSchema, type SettledOptions } from '../../schema/match-options.ts';
import { SKILLS } from '../../schema/players.ts';
import { type Scenario, scenarioSchema, type ScenarioUnit } from '../../schema/scenario.ts';
import { type Locate, validate } from '../../schema/validate.ts';
import type { Pair } from '../../space/plan.ts';
import type { Sources } from '../mode.ts';

const MOST_UNITS_IN_MATCH = 60000;

function checkScenario(content: Content, { map, units, player }: Scenario, context: z.RefinementCtx): void {
  if (typeof map === 'string' && !expectKnown(context, 'map', content.maps, map, ['map'])) return;
  const reach = (typeof map === 'string' ? content.maps[map] : map).size / 2;
  const expectInside = (at: Pair | undefined, ...path: PropertyKey[]): void => {
    if (!at?.some((metres) => Math.abs(metres) > reach)) return;
    context.addIssue({
      code: 'custom',
      path,
      message: `lies outside the map, which reaches ${reach} m from its centre`,
    });
  };
  const names = new Set<string | undefined>(['player']);
  units.forEach(({ name, type, at, goTo }, index) => {
    expectKnown(context, 'unit type', content.units, type, ['units', index, 'type']);
    expectInside(at, 'units', index, 'at');
    expectInside(goTo, 'units', index, 'goTo');
    if (name !== undefined && names.has(name)) {
      context.addIssue({
        code: 'custom',
        path: ['units', index, 'name'],
        message: `the name "${name}" is taken`,
      });
    }
    names.add(name);
  });
  expectInside(player?.at, 'player', 'at');
  if (player?.class !== undefined)
    expectKnown(context, 'class', content.classes, player.class, ['player', 'class']);
  const isHisToEnter = ({ name, side, type }: ScenarioUnit): boolean =>
    name === player?.vehicle && side === player?.side && Object.hasOwn(content.crewTypes, type);
  if (player?.vehicle !== undefined && !units.some(isHisToEnter)) {
    const message = `no vehicle of his side is named "${player.vehicle}"`;
    context.addIssue({ code: 'custom', path: ['player', 'vehicle'], message });
  }
  if (units.every(({ type }) => Object.hasOwn(content.units, type))) checkAbilities(content, units, context);
}

/** Asks of no unit what its type cannot do. */
function checkAbilities(content: Content, units: Scenario['units'], context: z.RefinementCtx): void {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const seatsTaken = new Map<string, number>();
  units.forEach(({ type, side, goTo, landed, aboard }, index) => {
    const complain = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: ['units', index, field], message });
    const { moves, men } = content.units[type];
    if (goTo && moves === 'fixed') complain('goTo', `a ${type} cannot move`);
    if (landed && moves !== 'rotor') complain('landed', 'only a helicopter lands');
    if (aboard === undefined) return;
    const carrier = byName.get(aboard);
    const taken = men + (seatsTaken.get(aboard) ?? 0);
    seatsTaken.set(aboard, taken);
    if (men === 0) complain('aboard', 'only a squad can ride');
    else if (carrier?.side !== side) complain('aboard', `no unit of its side is named "${aboard}"`);
    else if (taken > content.units[carrier.type].seats) complain('aboard', `"${aboard}" has too few seats`);
  });
}

function checkArmies(
  { modes, rosters, difficulties }: Content,
  mode: string,
  scale: number,
  context: z.RefinementCtx,
): void {
  const side = Object.values(rosters[modes[mode].roster]).reduce((sum, each) => sum + each, 0) * scale;
  const mostEnemies = Math.max(1, ...Object.values(difficulties).map(({ enemyRoster }) => enemyRoster));
  const units = Math.round(side * (1 + mostEnemies));
  if (units <= MOST_UNITS_IN_MATCH) return;
  const message = `at ${scale}, the roster "${modes[mode].roster}" comes to ${units} units; the limit is ${MOST_UNITS_IN_MATCH}`;
  context.addIssue({ code: 'custom', path: ['scale'], message });
}

/** `map` takes the place of the scenario's own. */
function readScenario(content: Content, value: unknown, locate: Locate, map?: string): Scenario {
  const schema = scenarioSchema.superRefine((scenario, context) =>
    checkScenario(content, { ...scenario, map: map ?? scenario.map }, context),
  );
  return validate(schema, value, locate);
}

/** Checks what was asked for against the content, and fills in what was left out. */
export function settleOptions(
  content: Content,
  given: MatchOptions,
  sources: Sources,
): { options: SettledOptions; setup: Setup } {
  const schema = matchOptionsSchema.superRefine(({ mode, map, ai, scale, scenario }, context) => {
    if (ai) context.addIssue({ code: 'custom', path: ['ai'], message: 'only the mode theatre has this' });
    if (expectKnown(context, 'mode', content.modes, mode, ['mode']) && scenario === undefined)
      checkArmies(content, mode, scale, context);
    if (map !== undefined) expectKnown(context, 'map', content.maps, map, ['map']);
  });
  const asked = validate(schema, given, sources.options);
  const scenario =
    asked.scenario === undefined
      ? undefined
      : readScenario(content, asked.scenario, sources.scenario, asked.map);
  const seed = asked.seed ?? scenario?.seed ?? 1;
  const difficulty = asked.difficulty ?? scenario?.difficulty ?? 'normal';
  const side = scenario?.player?.side ?? asked.side;
  const hasPlayer = scenario?.player !== undefined || asked.player !== 'none';
  const playerSide = hasPlayer ? SIDES.indexOf(side) : NEUTRAL;
  const script = SKILLS.find((id) => id === asked.player);
  const skill = script && content.players.skills[script];
  return {
    options: { ...asked, seed, difficulty, side },
    setup: {
      mode: content.modes[asked.mode],
      scale: asked.scale,
      seed,
      playerSide,
      skill,
      difficulty,
      strategists: SIDES.map((each) => asked.strategist === each || asked.strategist === 'both'),
      scenario,
    },
  };
}
