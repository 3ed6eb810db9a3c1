import type { Vector } from '../../engine/vector.ts';
import { InstanceBatch } from '../kit/instance-batch.ts';
import { Model } from '../kit/model.ts';
import { panel } from '../kit/shapes.ts';
import { Surface } from '../kit/surface.ts';
import { type Colour, PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';

/** However far away it is, so that a distant fight can still be read. */
const LEAST_HALF_WIDTH_PIXELS = 1.15;

const VERTEX = `
vec3 head = model[3].xyz;
vec3 onLine = mix(tail.xyz, head, position.y * 0.5 + 0.5);
vec3 toEye = cameraPosition - onLine;
vec3 across = normalize(cross(head - tail.xyz, toEye) + vec3(0.0, 0.000001, 0.0));
// Far off it is drawn wider than it is, so it is fainter, or a large battle would be all tracer.
colour.a = 1.0 - 0.72 * smoothstep(500.0, 3500.0, length(toEye));
localPosition = onLine + across * position.x * max(tail.w, length(toEye) * leastHalfAngle);
model = mat4(1.0);
vStreak = position.xy;`;

const FRAGMENT = `
float along = vStreak.y * 0.5 + 0.5;
float core = 1.0 - vStreak.x * vStreak.x;
colour.a *= min(1.0, along * 1.7) * min(1.0, core * 1.5);
glow = colour.rgb * colour.rgb * along + vec3(0.3, 0.24, 0.14) * pow(core * along, 4.0);
// One that passes through the camera would fill the screen.
colour.a *= smoothstep(0.8, 3.0, distance(place, cameraPosition));
haze.a *= 0.5;`;

/** Glowing lines that fade toward their tails, in one draw call. */
export class Streaks {
  private readonly surface: Surface;
  private readonly batch: InstanceBatch;

  constructor(stage: Stage) {
    this.surface = new Surface('streaks', stage, {
      attributes: { tail: 'vec4' },
      uniforms: { leastHalfAngle: 'float' },
      varyings: { vStreak: 'vec2' },
      bind: (effect): void => {
        effect.setFloat('leastHalfAngle', LEAST_HALF_WIDTH_PIXELS * pixelAngleOf(stage));
      },
      vertex: VERTEX,
      fragment: FRAGMENT,
      unlit: true,
      blend: 'alpha',
      twoSided: true,
    });
    const mesh = new Model().add(panel(2, 2), PALETTE.white).toMesh('streaks', this.surface);
    this.batch = new InstanceBatch(mesh, 256, { tail: 4 });
  }

  begin(): void {
    this.batch.begin();
  }

  add(head: Vector, tail: Vector, halfWidth: number, colour: Colour): void {
    const index = this.batch.add(head.x, head.y, head.z);
    this.batch.setColour(index, colour);
    this.batch.set('tail', index, tail.x, tail.y, tail.z, halfWidth);
  }

  end(): void {
    this.batch.end();
  }

  dispose(): void {
    this.batch.dispose();
    this.surface.dispose();
  }
}

/** The metres that a pixel covers, a metre from the camera. */
export function pixelAngleOf({ camera }: Stage): number {
  return 2 / (camera.getProjectionMatrix().m[5] * camera.getEngine().getRenderHeight());
}
