import { glslVec3 } from '../kit/shaders.ts';
import { Surface } from '../kit/surface.ts';
import { PALETTE } from '../palette.ts';
import type { Stage } from '../stage.ts';
import { Joint } from './blueprint.ts';

/**
 * For each vehicle. `pose` is the turret's heading on the hull, the gun's pitch, its recoil and the metres rolled;
 * `state` is the steering angle, how charred it is (0 to 1), the angle of its radar or rotors and the z of the turret's ring.
 */
export const INSTANCE_ATTRIBUTES = { pose: 4, state: 4 };

const TURNS = `
const float WRECK_SINK_METRES = 0.16;
vec2 turned(vec2 point, float angle) {
  return point * cos(angle) + vec2(point.y, -point.x) * sin(angle);
}
void yaw(inout vec3 point, inout vec3 facing, vec2 pivot, float angle) {
  point.xz = pivot + turned(point.xz - pivot, angle);
  facing.xz = turned(facing.xz, angle);
}
void pitch(inout vec3 point, inout vec3 facing, vec2 pivot, float angle) {
  point.yz = pivot + turned(point.yz - pivot, angle);
  facing.yz = turned(facing.yz, angle);
}`;

const VERTEX = `
int kind = int(joint.x + 0.5);
if (kind == ${Joint.canvas} && state.y > 0.5) localPosition = joint.yzw;
if (kind == ${Joint.wheel}) pitch(localPosition, localNormal, joint.zw, -pose.w / joint.y);
if (kind == ${Joint.steeredWheel}) {
  pitch(localPosition, localNormal, joint.zw, -pose.w / joint.z);
  yaw(localPosition, localNormal, vec2(joint.y * sign(position.x), joint.w), state.x);
}
if (kind == ${Joint.rotor} || kind == ${Joint.tailRotor}) {
  // A wreck's blades are snapped short.
  if (kind == ${Joint.rotor}) {
    localPosition.xz = mix(localPosition.xz, vec2(0.0, joint.w), 0.45 * state.y);
    yaw(localPosition, localNormal, vec2(0.0, joint.w), state.z * joint.y);
  } else pitch(localPosition, localNormal, joint.zw, state.z * 2.0);
}
if (kind == ${Joint.flame}) {
  localPosition.z = mix(joint.w, localPosition.z, 0.9 + 0.1 * sin(state.z * 23.0));
  if (state.y > 0.0) localPosition = joint.yzw;
}
if (kind == ${Joint.barrel}) localPosition.z -= pose.z;
if (kind >= ${Joint.gun}) pitch(localPosition, localNormal, joint.zw, pose.y);
if (kind == ${Joint.radar}) yaw(localPosition, localNormal, joint.yw, state.z);
if (kind >= ${Joint.turret}) yaw(localPosition, localNormal, vec2(0.0, state.w), pose.x);
localPosition.y -= WRECK_SINK_METRES * state.y;

// Metres along the belt, on whichever face of it this is.
float belt = abs(normal.x) > 0.5 ? -position.z : position.z * normal.y - position.y * normal.z;
vBody = vec4(position, kind == ${Joint.track} ? belt - pose.w : 0.0);
vFinish = vec4(tint, state.y, localPosition.y, kind == ${Joint.flame} ? exp((position.z - joint.w) * 0.4) : 0.0);`;

const FRAGMENT = `
vec3 wave = sin(vBody.xyz * vec3(1.9, 2.6, 1.5) + 1.3 * sin(vBody.zxy * vec3(2.3, 1.7, 3.1)));
float blotch = wave.x + wave.y + wave.z;
colour.rgb *= 1.0 + vFinish.x * (0.12 * step(0.85, blotch) - 0.17 * step(blotch, -0.35));
colour.rgb *= 1.0 - 0.35 * step(0.6, fract(vBody.w * 4.0));
float low = 1.0 - smoothstep(0.1, 1.5, vFinish.z);
colour.rgb = mix(colour.rgb, ${glslVec3(PALETTE.dirt)} * 0.75, low * (0.14 + 0.22 * vFinish.x));
vec3 burnt = mix(${glslVec3(PALETTE.charred)}, vec3(0.36, 0.24, 0.17), smoothstep(0.2, 1.8, blotch) * vFinish.x);
colour.rgb = mix(colour.rgb, burnt * (0.85 + 1.2 * colour.g), vFinish.y);
ambient *= 1.15 - 0.3 * low;
glow = vec3(3.5, 1.9, 1.1) * pow(vec3(vFinish.w + 0.0001), vec3(0.9, 2.0, 3.5));`;

/** Moves every joint, and adds camouflage, dust and soot. */
export const VEHICLE_SHADING = {
  attributes: { joint: 'vec4', pose: 'vec4', state: 'vec4' },
  varyings: { vBody: 'vec4', vFinish: 'vec4' },
  vertexFunctions: TURNS,
  vertex: VERTEX,
  fragment: FRAGMENT,
};

export function createVehicleSurface(stage: Stage): Surface {
  return new Surface('vehicles', stage, VEHICLE_SHADING);
}
