import { sum } from '../../engine/totals.ts';
import { wound } from '../../rules/theatre/combat.ts';
import type { WarWorld } from '../../rules/theatre/position.ts';
import { typeOf } from '../../rules/world.ts';
import { combatantsOf, forcesOf, planBattle } from './battle-plan.ts';
import type { Battle, TheatreWorld } from './world.ts';

export function stageBattle(world: TheatreWorld): Battle {
  return world.battles.createMatch(world.content, {
    scenario: planBattle(world, world.options.seed),
  });
}

/** The share of each piece's forces that is left, by piece. */
export function survivorsOf(world: WarWorld, { world: field }: Battle): Map<number, number> {
  const units = field.lists.living.toArray();
  const shares = new Map(
    units.map((id) => [field.unit.scenarioNumber[id], field.unit.hp[id] / typeOf(field, id).hp]),
  );
  let listed = 0;
  return new Map(
    combatantsOf(world).map((id) => {
      const left = forcesOf(world, id).map(() => shares.get(++listed) ?? 0);
      return [id, sum(left) / left.length];
    }),
  );
}

function settle(world: TheatreWorld, survivors: Map<number, number>): void {
  const { piece, events, engagement } = world;
  for (const [id, share] of survivors) {
    const left = share === 0 ? 0 : Math.max(1, Math.round(piece.health[id] * share));
    const lost = piece.health[id] - left;
    if (lost > 0) events.emit('bled', piece.hex[id]).amount = lost;
    wound(world, id, lost);
  }
  engagement.isOn[0] = 0;
  world.battle = undefined;
}

/** A tick of the war is a tick of its battle. */
export function battleSystem({ battle }: TheatreWorld): void {
  battle?.step();
}

/** Opens a battle, and brings it back to the board once a side is wiped out or time is up. */
export function engagementSystem(world: TheatreWorld): void {
  if (!world.engagement.isOn[0]) return;
  const battle = (world.battle ??= stageBattle(world));
  const survivors = survivorsOf(world, battle);
  const standing = new Set(
    [...survivors].filter(([, share]) => share > 0).map(([id]) => world.piece.side[id]),
  );
  if (standing.size < 2 || battle.world.tick >= battle.lastTick) settle(world, survivors);
}
