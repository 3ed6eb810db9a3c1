import type { CarriedWeapon } from '../../../schema/assets.ts';
import { type Point, ring } from '../../kit/shapes.ts';
import { type Colour, PALETTE, rgb } from '../../palette.ts';
import type { Outfit } from '../figure.ts';
import { type Corner, on, Tailor } from './tailor.ts';

// A weapon's origin is its grip, and it points along +z.

const BORE = 0.085;
/** A launcher's tube lies over the shoulder, beside the head. */
const TUBE_X = 0.06;
const TUBE_Y = 0.14;
const OLIVE = rgb(0x5d6640);
const { gunmetal, darkTimber, rubber } = PALETTE;

export interface WeaponDesign {
  /** The colour that marks the men who carry it. */
  readonly accent: Colour;
  readonly muzzle: Point;
  /** Where it ends, on the line through the muzzle. */
  readonly buttZ: number;
  /** For the simplified soldier, whose weapon is one spike. */
  readonly girth: number;
  readonly outfit: Outfit;
}

/** A gun's cross-section: a ridge on top, over a flat underside. */
function section(z: number, top: number, bottom: number, width: number): Corner[] {
  return on('weapon', [0, top, z], [-width / 2, bottom, z], [width / 2, bottom, z]);
}

/** A flat piece in the weapon's middle plane, from `[z, y]` corners. */
function fin(...corners: (readonly [number, number])[]): Corner[] {
  return on('weapon', ...corners.map(([z, y]): Point => [0, y, z]));
}

function round(z: number, radius: number, sides: number): Corner[] {
  const corners = ring(radius, 0, radius > 0 ? sides : 1);
  return on('weapon', ...corners.map(([x, , y]): Point => [TUBE_X + x, TUBE_Y - y, z]));
}

/** Stock, body and barrel: 19 triangles. */
function gun(bodyEnd: number, muzzle: number, width: number, stock: Colour): Tailor {
  const butt = section(-0.29, BORE + 0.02, -0.025, 0.05);
  const wrist = section(-0.06, BORE + 0.04, BORE - 0.04, width);
  const front = section(bodyEnd, BORE + 0.035, BORE - 0.03, width * 0.85);
  return new Tailor('weapon')
    .face(butt.toReversed(), rubber)
    .tube([butt, wrist], stock)
    .tube([wrist, front], gunmetal)
    .tube(
      [
        section(bodyEnd - 0.02, BORE + 0.017, BORE - 0.012, 0.03),
        section(muzzle, BORE + 0.012, BORE - 0.008, 0.02),
      ],
      rubber,
    );
}

const rifle = gun(0.4, 0.6, 0.06, gunmetal)
  .face(fin([0.09, 0.05], [0.16, 0.05], [0.21, -0.1], [0.14, -0.13]), rubber)
  .face(fin([-0.02, 0.12], [0, 0.155], [0.11, 0.155], [0.13, 0.12]), rubber)
  .face(fin([0.4, 0.09], [0.45, 0.155], [0.46, 0.09]), rubber);

const machineGun = gun(0.46, 0.8, 0.11, gunmetal)
  .tube(
    [on('weapon', [0, -0.13, 0.15]), on('weapon', [-0.1, 0.05, 0.22], [0.08, 0.05, 0.22], [0, 0.05, 0.03])],
    OLIVE,
  )
  .face(on('weapon', [0, BORE, 0.6], [0, BORE, 0.66], [-0.09, -0.13, 0.68]), rubber)
  .face(on('weapon', [0, BORE, 0.6], [0, BORE, 0.66], [0.09, -0.13, 0.68]), rubber);

const sniperRifle = gun(0.42, 0.98, 0.055, darkTimber)
  .tube([on('weapon', [0, 0.15, -0.12]), section(0.24, 0.195, 0.125, 0.07)], rubber)
  .face(section(0.24, 0.195, 0.125, 0.07), PALETTE.glass)
  .face(fin([0.06, 0.05], [0.14, 0.05], [0.12, -0.03]), rubber);

const handles = fin([-0.02, 0.12], [0.3, 0.12], [0.27, 0.04], [0, 0.02]);

const rocketLauncher = new Tailor('weapon')
  .face(round(-0.62, 0.07, 4).toReversed(), rubber)
  .tube([round(-0.62, 0.07, 4), round(0.42, 0.04, 4)], darkTimber)
  .tube([round(0.42, 0.04, 4), round(0.55, 0.085, 4), round(0.8, 0, 4)], OLIVE)
  .face(handles, gunmetal);

const missileLauncher = new Tailor('weapon')
  .face(round(-0.8, 0.07, 5).toReversed(), rubber)
  .tube([round(-0.8, 0.07, 5), round(0.75, 0.07, 5)], OLIVE)
  .face(round(0.75, 0.07, 5), PALETTE.neutral)
  .face(on('weapon', [0.1, 0.17, 0.42], [0.1, 0.33, 0.42], [0.24, 0.33, 0.42], [0.24, 0.17, 0.42]), gunmetal)
  .face(fin([0.22, 0.19], [0.22, 0.28], [0.42, 0.28], [0.42, 0.19]), gunmetal)
  .face(handles, gunmetal);

export const WEAPONS: Readonly<Record<CarriedWeapon, WeaponDesign>> = {
  rifle: { accent: rgb(0xb9ad8a), muzzle: [0, BORE, 0.6], buttZ: -0.29, girth: 0.06, outfit: rifle.outfit },
  rocketLauncher: {
    accent: rgb(0xf08a24),
    muzzle: [TUBE_X, TUBE_Y, 0.8],
    buttZ: -0.62,
    girth: 0.11,
    outfit: rocketLauncher.outfit,
  },
  machineGun: {
    accent: rgb(0xf2d338),
    muzzle: [0, BORE, 0.8],
    buttZ: -0.29,
    girth: 0.09,
    outfit: machineGun.outfit,
  },
  missileLauncher: {
    accent: rgb(0xf1f4f6),
    muzzle: [TUBE_X, TUBE_Y, 0.75],
    buttZ: -0.8,
    girth: 0.12,
    outfit: missileLauncher.outfit,
  },
  sniperRifle: {
    accent: rgb(0x62c04a),
    muzzle: [0, BORE, 0.98],
    buttZ: -0.29,
    girth: 0.055,
    outfit: sniperRifle.outfit,
  },
};

/** Four triangles, as long as the weapon. */
export function weaponSpike({ muzzle, buttZ, girth }: WeaponDesign): Outfit {
  const [x, y] = muzzle;
  const butt = on(
    'weapon',
    [x, y + girth, buttZ],
    [x - girth, y - girth, buttZ],
    [x + girth, y - girth, buttZ],
  );
  return new Tailor('weapon').face(butt.toReversed(), gunmetal).tube([butt, on('weapon', muzzle)], gunmetal)
    .outfit;
}
