import { SIDES } from '../schema/fields.ts';
import { childOf } from '../schema/overlay.ts';
import type { Address } from './address.ts';

type Name = keyof Address['match'] | 'coalition' | 'vpa' | 'spectate' | 'benchmark' | 'paused' | '#scenario';

/** For each setting, why it would change nothing; or nothing, where it would. */
type Reasons = Partial<Record<Name, string | false>>;

/** The page writes these into its own links, and they ask for nothing that is not so anyway. */
const USUAL = ['mode=quick', 'scale=1', 'side=coalition', 'difficulty=normal'];

function all(reason: string | false, ...names: Name[]): Reasons {
  return Object.fromEntries(names.map((name) => [name, reason]));
}

function inConquest({ match, spectate, benchmark, debug }: Address, scenario: unknown): Reasons {
  if (benchmark) {
    const names: Name[] = ['side', 'difficulty', 'spectate', '#scenario'];
    return all('the benchmark runs by itself', ...names, ...(debug ? [] : (['paused'] as const)));
  }
  const player = childOf(scenario, 'player');
  const hasNobody = scenario === undefined ? spectate : !player;
  const isOtherSide = player && match.side !== (childOf(player, 'side') ?? SIDES[0]);
  return {
    ...all(hasNobody && 'there is no player', 'side', 'difficulty'),
    ...(isOtherSide ? { side: 'the scenario gives its player’s side' } : {}),
    strategist:
      scenario !== undefined && !childOf(scenario, 'commanders') && 'the scenario has no commanders',
  };
}

function inTheatre(address: Address): Reasons {
  const { spectate, match } = address;
  const leaders = SIDES.map(
    (side) => address[side] ?? (side === (match.side ?? SIDES[0]) ? 'human' : 'advanced'),
  );
  const takesLevel = (leader: string): boolean =>
    leader === 'human' ? spectate : leader !== 'random' && !leader.includes(':');
  return {
    ...all('Theatre makes its own board and armies', 'mode', 'map', 'scale', 'strategist', '#scenario'),
    side: spectate ? 'there is no player' : SIDES.every((side) => address[side]) && 'both leaders are named',
    difficulty: !leaders.some(takesLevel) && 'no AI is left without a level',
  };
}

function reasonsFor(address: Address, scenario: unknown): Reasons {
  const { scene } = address;
  const elsewhere = {
    ...all(scene !== 'theatre' && 'only scene=theatre has leaders', ...SIDES),
    benchmark: scene !== 'conquest' && 'only scene=conquest has one',
  };
  if (scene === 'conquest') return { ...elsewhere, ...inConquest(address, scenario) };
  if (scene === 'theatre') return { ...elsewhere, ...inTheatre(address) };
  if (scene === 'arena') return { ...elsewhere, ...all('Arena has no armies', 'mode', 'side', 'strategist') };
  // The menu and the lab hand a match's settings on to the battle that they start.
  return {
    ...elsewhere,
    ...all(scene ? 'the lab is no battle' : 'no scene is named', 'spectate', '#scenario'),
  };
}

/** A line for each setting of an address that is harmless beside the others, but does nothing. */
export function idleSettings(address: Address, scenario?: unknown): string[] {
  const given = { ...address, ...address.match, '#scenario': scenario !== undefined };
  return Object.entries(reasonsFor(address, scenario)).flatMap(([name, reason]) => {
    const value = given[name as Name];
    const setting = value === true ? name : `${name}=${value}`;
    return reason && value && !USUAL.includes(setting)
      ? `address: ${setting}: has no effect, because ${reason}`
      : [];
  });
}
