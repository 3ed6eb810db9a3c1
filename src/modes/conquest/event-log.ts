import type { BattleEvent } from '../../components/events.ts';
import { ORDER_KINDS } from '../../components/platoon.ts';
import { RADIO_LINES } from '../../components/support.ts';
import { NOBODY } from '../../engine/entities.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { SIDES } from '../../schema/fields.ts';
import type { Facts } from '../mode.ts';
import { DEEDS } from '../../schema/support.ts';
import { nameOf, ownerName } from './report.ts';

export function factsOf(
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
    case 'crewFired':
      return {
        type: 'fired',
        unit: name(object),
        target: null,
        weapon: world.content.projectileTypes[detail].id,
      };
    case 'entered':
    case 'left':
      return { type, vehicle: name(object) };
    case 'radio':
      return { type, unit: name(subject), line: RADIO_LINES[detail], point: pointId(object) };
    case 'scored':
      return { type, deed: DEEDS[detail], points: amount };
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
