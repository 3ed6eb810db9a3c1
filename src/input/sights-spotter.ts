import { NOBODY } from '../engine/entities.ts';
import { radians } from '../engine/maths.ts';
import { enemyInSights, isSpotted } from '../rules/player/sighting.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { Actions } from './actions.ts';

/** A touch screen has no room for a button to spot with, so holding the sights on an enemy presses it. */
export class SightsSpotter {
  private enemy = NOBODY;
  private seconds = 0;

  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
    private readonly actions: Actions,
  ) {}

  update(seconds: number): void {
    const { world, soldier } = this;
    const { range, cone } = world.content.soldier.spotting;
    const isOnSights = world.gun.aimShare[soldier] === 1;
    const enemy = isOnSights ? enemyInSights(world, soldier, range, radians(cone)) : NOBODY;
    this.seconds = seconds + (enemy === this.enemy ? this.seconds : 0);
    this.enemy = enemy;
    if (enemy === NOBODY || this.seconds < world.content.controls.touch.spotSeconds) return;
    if (!isSpotted(world, enemy)) this.actions.tap('spot');
  }
}
