// A squad that is shot at for too long breaks, and holds its fire until it has rallied. Militia break sooner.
//   echelon play --plugin morale.mjs        (press I: "morale" is a row of the Inspector)
import { defineComponent, definePlugin, f32, hz, isUnderFire, Squad, typeOf, u8, Wreck } from 'echelon';

const HZ = 2;
const SECONDS_TO_BREAK = { regulars: 12, militia: 4 };
const SECONDS_TO_RALLY = 15;

/** `fear` runs from 0 to 1. Saves, hashes, replays and the debugger all follow from this line. */
export const Morale = defineComponent('Morale', { fear: f32, isBroken: u8 });

/** @type {import('echelon').PluginSystem['run']} */
function moraleSystem(world, { ids, count }) {
  const morale = world.stores.of(Morale);
  for (let i = 0; i < count; i++) {
    const id = ids[i];
    if (!morale.has[id]) world.entities.add(id, Morale);
    const endurance = SECONDS_TO_BREAK[typeOf(world, id).id === 'militia' ? 'militia' : 'regulars'];
    const change = isUnderFire(world, id) ? 1 / endurance : -1 / SECONDS_TO_RALLY;
    const fear = (morale.fear[id] = Math.min(1, Math.max(0, morale.fear[id] + change / HZ)));
    const turns = morale.isBroken[id] ? fear === 0 : fear === 1;
    if (turns) world.weapon.holdsFire[id] = morale.isBroken[id] = 1 - morale.isBroken[id];
  }
}

export default definePlugin({
  name: 'morale',
  tables: [Morale],
  systems: [
    {
      name: 'morale',
      rate: hz(HZ),
      before: 'fire',
      over: { all: [Squad], none: [Wreck] },
      run: moraleSystem,
    },
  ],
  content: {
    units: {
      militia: {
        name: 'Militia',
        class: 'infantry',
        moves: 'foot',
        men: 5,
        armour: 0,
        speed: 5,
        steepestSlope: 45,
        turnRate: 360,
        size: [4, 4, 1.8],
        tickets: 0.5,
        reactionSeconds: 3,
        weapons: ['rifles'],
        affinities: { infantry: 1 },
      },
    },
    rosters: { quick: { militia: 2 } },
  },
});
