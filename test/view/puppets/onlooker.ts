import { Camera } from '@babylonjs/core/Cameras/camera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Logger } from '@babylonjs/core/Misc/logger.js';
import { ACTIONS } from '../../../src/schema/assets.ts';
import { boneAt } from '../../../src/view/puppets/animation.ts';
import { Field, RECORD_FLOATS } from '../../../src/view/puppets/instance-record.ts';
import { Puppets } from '../../../src/view/puppets/puppets.ts';
import { Stage } from '../../../src/view/stage.ts';

Logger.LogLevels = Logger.ErrorLogLevel;

export function emptyStage() {
  const engine = new NullEngine({ renderWidth: 1600, renderHeight: 900 });
  const stage = new Stage(engine, { quality: 'low' });
  stage.camera.fovMode = Camera.FOVMODE_HORIZONTAL_FIXED;
  return stage;
}

/** Someone who watches a match's puppets, with no screen. */
export function onlooker(match) {
  const stage = emptyStage();
  const puppets = new Puppets(stage, match.world);
  const crowds = () => puppets.staging.cast.crowds;
  return {
    stage,
    puppets,
    /** Looks north from `distance` metres south of a place, and draws a frame. */
    look(distance, { at = [0, 0, 0], fieldOfView = 80, moment = match.world.tick } = {}) {
      stage.camera.fov = (fieldOfView * Math.PI) / 180;
      stage.camera.position.set(at[0], at[1], at[2] - distance);
      stage.camera.setTarget(new Vector3(...at));
      puppets.update(moment);
      return { ...puppets.counts };
    },
    drawCalls: () => stage.scene.meshes.filter((mesh) => mesh.isVisible).length,
    /** The instance record of every soldier drawn, by field name. */
    men: () =>
      crowds().flatMap(({ count, records, figure }) =>
        Array.from({ length: count }, (_, index) => {
          const fields = Object.entries(Field).map(([name, at]) => [
            name,
            records[index * RECORD_FLOATS + at],
          ]);
          const man = Object.fromEntries(fields);
          const { clips } = figure.animation;
          const action = clips.findIndex(
            ({ firstRow, frames }) => man.row >= firstRow && man.row < firstRow + frames,
          );
          return {
            ...man,
            figure,
            action: ACTIONS[action],
            share: (man.row - clips[action].firstRow) / clips[action].frames,
          };
        }),
      ),
  };
}

/** Where the shader puts a point of the body at rest, on level ground. */
export function drawnPlace(man, bone, point) {
  const [from, to] = [man.fromRow, man.row].map((row) =>
    Vector3.TransformCoordinates(new Vector3(...point), boneAt(man.figure.animation, row, bone)),
  );
  const posed = Vector3.Lerp(to, from, man.fromShare);
  return Vector3.TransformCoordinates(posed, Matrix.RotationY(man.heading)).addInPlaceFromFloats(
    man.x,
    man.y,
    man.z,
  );
}

/** How far a place is outside a member's capsule; negative inside. */
export function outsideCapsule({ lower, upper, radius }, place) {
  const [from, to] = [lower, upper].map(({ x, y, z }) => new Vector3(x, y, z));
  const axis = to.subtract(from);
  const share = Math.min(1, Math.max(0, place.subtract(from).dot(axis) / axis.lengthSquared()));
  return Vector3.Distance(place, from.add(axis.scale(share))) - radius;
}

/** Puts every man of a squad in a stance, as if he had long been in it. */
export function setStance({ slots }, squad, stance) {
  for (const field of [slots.stance, slots.lastStance]) field.fill(stance, squad * 5, squad * 5 + 5);
}
