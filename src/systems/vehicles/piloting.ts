import type { Batch } from '../../engine/entity-list.ts';
import { vehicleOf } from '../../rules/crew/aboard.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { drive } from './piloting/ground.ts';
import { flyRotor } from './piloting/rotor.ts';
import { runMenOver } from './piloting/running-over.ts';
import { flyWing } from './piloting/wing.ts';

/** Sets the velocity of the vehicle that the player drives, for the movement system to add. */
export function pilotingSystem(world: BattleWorld, soldiers: Readonly<Batch>): void {
  for (let i = 0; i < soldiers.count; i++) {
    const soldier = soldiers.ids[i];
    const vehicle = vehicleOf(world, soldier);
    if (!world.driven.has[vehicle]) continue;
    const { moves } = typeOf(world, vehicle);
    if (moves === 'rotor') flyRotor(world, soldier, vehicle);
    else if (moves === 'wing') flyWing(world, soldier, vehicle);
    else drive(world, soldier, vehicle);
    runMenOver(world, soldier, vehicle);
  }
}
