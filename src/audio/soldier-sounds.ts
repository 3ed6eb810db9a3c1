import { Button } from '../components/commands.ts';
import { GUN_SLOT } from '../components/equipment.ts';
import { Life } from '../components/soldier.ts';
import { vehicleOf } from '../rules/crew/aboard.ts';
import { isMissileInbound } from '../rules/missiles.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { Recipe } from '../schema/sound.ts';
import { waterDepthAt } from '../space/footing.ts';
import type { Arrivals } from './arrivals.ts';
import { type Sounds, soundsOf } from './voices.ts';

/** How far into a reload the fresh magazine goes in. */
const MAGAZINE_IN_SHARE = 0.62;

/** What no event tells of: the player's steps, his hands, and the tones in his ears. */
export class SoldierSounds {
  private readonly sounds: Sounds;
  private steps = 0;
  private reloadShare = 0;
  private wasAirborne = false;
  private wasSqueezing = false;

  constructor(
    private readonly world: BattleWorld,
    private readonly arrivals: Arrivals,
  ) {
    this.sounds = soundsOf(world.content);
  }

  /** Makes the sounds of what he has done since the last call, and gives the tone that he hears now, if any. */
  listen(): Recipe | undefined {
    const { entities, human, soldier, gait } = this.world;
    const id = entities.resolve(human.soldier[0]);
    if (soldier.life[id] !== Life.deployed) return undefined;
    if (!gait.has[id]) return this.cockpitTone(id);
    this.listenToFeet(id);
    this.listenToGun(id);
    return this.kitTone(id);
  }

  private listenToFeet(id: number): void {
    const { gait, transform, field, content } = this.world;
    const steps = Math.floor((2 * gait.metresWalked[id]) / content.camera.bob.strideMetres);
    const isAirborne = gait.isAirborne[id] === 1;
    if (steps > this.steps || (this.wasAirborne && !isAirborne)) {
      const isWading = waterDepthAt(field, transform.x[id], transform.z[id]) > 0;
      this.arrivals.own(isWading ? this.sounds.wade : this.sounds.step);
    }
    this.steps = steps;
    this.wasAirborne = isAirborne;
  }

  private listenToGun(id: number): void {
    const { gun, controls, kit } = this.world;
    const share = gun.reloadShare[id];
    const isSqueezing = (controls.held[id] & Button.fire) !== 0;
    const isDry = kit.slot[id] === GUN_SLOT && gun.magazine[id] === 0 && share === 0;
    if (share >= MAGAZINE_IN_SHARE && this.reloadShare < MAGAZINE_IN_SHARE)
      this.arrivals.own(this.sounds.magazineIn);
    if (isDry && isSqueezing && !this.wasSqueezing) this.arrivals.own(this.sounds.dryFire);
    this.reloadShare = share;
    this.wasSqueezing = isSqueezing;
  }

  private kitTone(id: number): Recipe | undefined {
    const { kit, soldier, content } = this.world;
    if (kit.slot[id] === GUN_SLOT) return undefined;
    const { kind } = content.classTypes[soldier.class[id]].equipmentTypes[kit.slot[id] - 1];
    if (kind === 'launcher') return this.seekerTone(kit.lockShare[id]);
    if (!kit.isWorking[id]) return undefined;
    return kind === 'repairTool' ? this.sounds.repair : this.sounds.seeking;
  }

  private cockpitTone(id: number): Recipe | undefined {
    const { world } = this;
    const vehicle = vehicleOf(world, id);
    const isHunted = world.aircraft.has[vehicle] && isMissileInbound(world, vehicle);
    return isHunted ? this.sounds.warning : this.seekerTone(world.seat.lockShare[id]);
  }

  private seekerTone(lockShare: number): Recipe | undefined {
    if (lockShare === 0) return undefined;
    return lockShare < 1 ? this.sounds.seeking : this.sounds.locked;
  }
}
