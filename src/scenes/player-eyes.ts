import { signal } from '@preact/signals';
import { unpackAngle } from '../components/commands.ts';
import { Life } from '../components/soldier.ts';
import { NOBODY } from '../engine/entities.ts';
import { radians } from '../engine/maths.ts';
import type { BattleWorld } from '../rules/world.ts';
import { SoldierCamera } from '../view/camera/soldier-camera.ts';
import type { SpectatorCamera } from '../view/camera/spectator-camera.ts';
import { VehicleCamera } from '../view/camera/vehicle-camera.ts';

const POSE = ['x', 'y', 'z', 'heading', 'pitch'] as const;

/** Gives a watcher the picture that the match's player had, until he moves the camera. Between lives it is the director's. */
export class PlayerEyes {
  readonly isChosen = signal(true);
  private readonly onFoot: SoldierCamera;
  private readonly inVehicle: VehicleCamera;
  private isShown = false;

  constructor(
    private readonly world: BattleWorld,
    private readonly soldier: number,
    private readonly camera: SpectatorCamera,
  ) {
    this.onFoot = new SoldierCamera(world, soldier);
    this.inVehicle = new VehicleCamera(world, soldier, this.onFoot.shot);
  }

  /** Before the spectator's camera. */
  update(moment: number): void {
    const { world, soldier, camera } = this;
    const isTaken = this.isShown && this.hasCameraMoved();
    if (isTaken) this.isChosen.value = false;
    const wasShown = this.isShown;
    this.isShown = this.isChosen.peek() && world.soldier.life[soldier] === Life.deployed;
    if (this.isShown) return this.show(moment);
    if (!wasShown) return;
    const fieldOfView = radians(world.content.camera.fieldOfView);
    Object.assign(camera.shot, { isFirstPerson: false, hiddenVehicle: NOBODY, fieldOfView });
    if (!isTaken) camera.direct();
  }

  private hasCameraMoved(): boolean {
    const { camera, onFoot } = this;
    return (
      camera.isDirected ||
      camera.followed !== NOBODY ||
      POSE.some((part) => camera.shot[part] !== onFoot.shot[part])
    );
  }

  private show(moment: number): void {
    const { heading, pitch } = this.world.controls;
    const look = { heading: unpackAngle(heading[this.soldier]), pitch: unpackAngle(pitch[this.soldier]) };
    this.onFoot.update(moment, look);
    this.inVehicle.update(moment, look);
    this.camera.follow(NOBODY);
    Object.assign(this.camera.shot, this.onFoot.shot);
  }
}
