import type { BattleWorld } from '../world.ts';

/** Sets how aware of the player a unit is. One that reaches 1 has detected him, and alerts its allies. */
export function setAwareness(world: BattleWorld, unit: number, player: number, level: number): void {
  const { awareness } = world;
  awareness.level[unit] = level;
  if (awareness.level[unit] === 1 && !awareness.detected[unit]) raiseAlarm(world, unit, player);
  awareness.detected[unit] = Number(awareness.level[unit] === 1);
}

function raiseAlarm(world: BattleWorld, unit: number, player: number): void {
  const { awareness, transform } = world;
  const { range, level } = world.content.awareness.alert;
  const { nearby } = world.scratch.player;
  world.events.emit('detected', unit, player);
  const side = world.unit.side[unit];
  const count = world.grids.bySide[side].within(transform.x[unit], transform.z[unit], range, nearby);
  for (let i = 0; i < count; i++) {
    const ally = nearby[i];
    if (awareness.has[ally]) awareness.level[ally] = Math.max(awareness.level[ally], level);
  }
}
