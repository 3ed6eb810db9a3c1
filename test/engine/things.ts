import { defineQuery } from '../../src/engine/entity-list.ts';
import { Simulation } from '../../src/engine/simulation.ts';
import { defineComponent } from '../../src/engine/tables.ts';
import { createWorld } from '../../src/engine/world.ts';

const Thing = defineComponent('Thing', {});

/** A world of so many bare entities, listed as `things`. */
export function simulate(things, schedule, applyCommand = () => {}) {
  const world = createWorld(
    { tables: { thing: Thing }, queries: { things: defineQuery([Thing]) } },
    { entities: 300 },
  );
  for (let i = 0; i < things; i++) world.entities.spawn(Thing);
  return new Simulation(world, { schedule, applyCommand, rebuildDerived: () => {} });
}
