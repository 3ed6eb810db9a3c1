import type { BattleCommand } from '../components/commands.ts';
import type { BattleEvent, BattleEventType } from '../components/events.ts';
import { BATTLE_LAYOUT } from '../components/layout.ts';
import { FULL_VALUE } from '../components/match.ts';
import { COALITION, NEUTRAL } from '../components/unit.ts';
import { extendLayout } from '../engine/plugin.ts';
import { Random } from '../engine/random.ts';
import { createWorld } from '../engine/world.ts';
import { createGrids } from '../rules/nearby.ts';
import { createScratch } from '../rules/scratch.ts';
import { spreadOf } from '../rules/spread.ts';
import type { BattleWorld, Setup } from '../rules/world.ts';
import type { Content } from '../schema/content.ts';
import type { Battlefield } from '../space/battlefield.ts';

/** What the controls, the HUD and the sound need of any match that the soldier is in. */
export interface Battle {
  readonly world: BattleWorld;
  send(command: BattleCommand): void;
  listen(listener: (event: BattleEvent) => void): () => void;
}

/** A unit needs an id for itself, at worst one for its platoon, and one for each wreck that it leaves behind. */
const ENTITIES_PER_UNIT = 3;
/** For the player, and what he places. */
const SPARE_ENTITIES = 64;
const SPARE_MISSILES = 8;

/** A world with its points and tickets set, and room for `units`, but nobody in it yet. A `layout` adds tables. */
export function createBattleWorld(
  content: Content,
  field: Battlefield,
  setup: Setup,
  units: number,
  layout: typeof BATTLE_LAYOUT = BATTLE_LAYOUT,
): BattleWorld {
  const entities = units * ENTITIES_PER_UNIT + SPARE_ENTITIES;
  const core = createWorld<typeof BATTLE_LAYOUT, BattleEventType>(extendLayout(layout, content.plugins), {
    entities,
    points: field.points.length,
    coverSlots: field.cover.x.length,
    missiles: Math.ceil(units / 2) + SPARE_MISSILES,
    sightPairs: entities,
    routeRequests: entities * 2,
  });
  const { bots, player } = core.randomStreams;
  const world: BattleWorld = {
    ...core,
    content,
    field,
    setup,
    spread: spreadOf(content, field, setup),
    random: { bots: new Random(bots).seed(setup.seed, 0), player: new Random(player).seed(setup.seed, 1) },
    grids: createGrids(field.size, content.combat.gridCell, entities),
    scratch: createScratch(field, entities),
  };
  for (const { mobility, flies, moves } of content.unitTypes)
    if (!flies && moves !== 'fixed') world.scratch.planner.prepare(mobility);
  world.armies.tickets.fill(setup.mode.tickets * setup.scale);
  field.points.forEach(({ owner }, point) => {
    world.points.owner[point] = owner;
    world.points.value[point] = owner === NEUTRAL ? 0 : owner === COALITION ? FULL_VALUE : -FULL_VALUE;
  });
  return world;
}
