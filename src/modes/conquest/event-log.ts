import type { BattleEvent } from '../../components/events.ts';
import { ORDER_KINDS } from '../../components/platoon.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { SIDES } from '../../schema/fields.ts';
import { nameOf, ownerName } from './report.ts';

type Facts = { readonly type: string } & Readonly<Record<string, string | number | boolean | null>>;

/** An event in public words, with names in place of ids. */
export type LoggedEvent = { readonly time: number } & Facts;

function factsOf(
  world: BattleWorld,
  { type, subject, object, detail, amount }: BattleEvent,
): Facts | undefined {
  const name = (id: number): string | null => (id === NOBODY ? null : nameOf(world, id));
  const pointId = (point: number): string | null => world.field.points[point]?.id ?? null;
  switch (type) {
    case 'fired': {
      const weapon = world.content.weaponTypes[detail].id;
      return { type, unit: name(subject), target: name(object), weapon, hit: amount === 1 };
    }
    case 'playerFired':
      return { type: 'fired', unit: name(subject), target: null, weapon: world.content.gunTypes[detail].id };
    case 'memberFell':
    case 'destroyed':
      return { type, unit: name(subject), by: name(object) };
    case 'captured':
      return { type, point: pointId(subject), owner: ownerName(detail) };
    case 'ordered': {
      const side = SIDES[world.platoon.side[subject]];
      return { type, side, platoon: String(subject), order: ORDER_KINDS[detail], point: pointId(object) };
    }
    case 'detected':
      return { type, unit: name(subject) };
    case 'deployed':
      return { type };
    case 'playerDied':
      return { type, by: name(object) };
    case 'ended':
      return { type, winner: SIDES[detail] ?? 'draw' };
    default:
      return undefined;
  }
}

/** Call from a listener. Events that only serve the picture and the sound give nothing. */
export function describeEvent(world: BattleWorld, event: BattleEvent): LoggedEvent | undefined {
  const facts = factsOf(world, event);
  return facts && { time: Math.round(secondsIn(world.tick) * 1000) / 1000, ...facts };
}
