import { Life } from '../../components/soldier.ts';
import { NOBODY } from '../../engine/entities.ts';
import { clamp, lerp, radians, smoothstep, wrapAngle } from '../../engine/maths.ts';
import { secondsIn } from '../../engine/time.ts';
import { createVector, setVector } from '../../engine/vector.ts';
import { sightsOf } from '../../rules/player/kit.ts';
import type { BattleWorld } from '../../rules/world.ts';
import { surfaceAt } from '../../space/footing.ts';
import { placeAtMoment } from '../kit/place-at-moment.ts';
import { orbit } from './orbit.ts';
import { createShot, pointShotAt, type Shot } from './shot.ts';

const WAITING = { distance: 90, pitch: radians(-14) };
const FALL = { seconds: 0.6, eyeHeight: 0.5, turnSeconds: 1.3, killerHeight: 1.2 };

/** Where the player has turned to, without recoil. */
export interface Look {
  heading: number;
  pitch: number;
}

/** What the player has set. With no field of view, the content's holds. */
export interface Comfort {
  readonly fieldOfView?: number;
  readonly bob: boolean;
}

/** Through the player's eyes. Before he deploys it is over his base, and when he dies it falls with him. */
export class SoldierCamera {
  readonly shot: Shot;
  comfort: Comfort = { bob: true };
  private readonly target = createVector();

  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
  ) {
    this.shot = createShot(world.content.camera.fieldOfView);
  }

  /** 1 from the hip, and more on the sights. */
  get zoom(): number {
    return Math.tan(this.hipFieldOfView / 2) / Math.tan(this.shot.fieldOfView / 2);
  }

  update(moment: number, look: Look): void {
    const life = this.world.soldier.life[this.soldier];
    this.shot.isFirstPerson = life === Life.deployed;
    this.shot.fieldOfView = this.hipFieldOfView;
    this.shot.bobs = this.comfort.bob && this.world.content.camera.bob.metres > 0;
    if (life === Life.waiting) this.overlookBase();
    else if (life === Life.dead) this.fall(moment);
    else this.lookOut(moment, look);
  }

  private get hipFieldOfView(): number {
    return radians(this.comfort.fieldOfView ?? this.world.content.camera.fieldOfView);
  }

  private overlookBase(): void {
    const { field, setup } = this.world;
    const { x, z, heading } = field.bases[setup.playerSide];
    this.shot.heading = heading;
    this.shot.pitch = WAITING.pitch;
    orbit(field, this.shot, setVector(this.target, x, surfaceAt(field, x, z), z), WAITING.distance);
  }

  private lookOut(moment: number, look: Look): void {
    const { world, soldier, shot } = this;
    const { gun, posture } = world;
    const onSights = smoothstep(0, 1, gun.aimShare[soldier]);
    placeAtMoment(world, soldier, moment, shot);
    shot.y += posture.eyeHeight[soldier] - this.bob() * (1 - onSights);
    shot.heading = look.heading + gun.recoilHeading[soldier];
    shot.pitch = look.pitch + gun.recoilPitch[soldier];
    const sights = sightsOf(world, soldier);
    if (sights) shot.fieldOfView = lerp(shot.fieldOfView, radians(sights.fieldOfView), onSights);
  }

  /** The head dips at each step, and more the faster he goes. */
  private bob(): number {
    if (!this.shot.bobs) return 0;
    const { gait, content } = this.world;
    const { metres, strideMetres } = content.camera.bob;
    const speed = Math.hypot(gait.velocityX[this.soldier], gait.velocityZ[this.soldier]);
    const dip = Math.sin((gait.metresWalked[this.soldier] / strideMetres) * Math.PI * 2) ** 2;
    return metres * dip * (speed / content.soldier.stances.standing.speed);
  }

  private fall(moment: number): void {
    const { world, soldier: id, shot } = this;
    const { transform, soldier, posture, entities } = world;
    const seconds = secondsIn(moment - soldier.diedTick[id]);
    const drop =
      Math.max(0, posture.eyeHeight[id] - FALL.eyeHeight) * clamp(seconds / FALL.seconds, 0, 1) ** 2;
    setVector(shot, transform.x[id], transform.y[id] + posture.eyeHeight[id] - drop, transform.z[id]);
    shot.heading = transform.heading[id];
    shot.pitch = transform.pitch[id];

    const killer = entities.resolve(soldier.killer[id]);
    if (killer === NOBODY) return;
    placeAtMoment(world, killer, moment, this.target).y += FALL.killerHeight;
    pointShotAt(shot, this.target);
    const unturned = 1 - smoothstep(0, FALL.turnSeconds, seconds);
    shot.heading += wrapAngle(transform.heading[id] - shot.heading) * unturned;
    shot.pitch += (transform.pitch[id] - shot.pitch) * unturned;
  }
}
