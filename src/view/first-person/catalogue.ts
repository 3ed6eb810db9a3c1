import { equipmentInHand } from '../../rules/player/kit.ts';
import type { BattleWorld } from '../../rules/world.ts';
import type { EquipmentType } from '../../schema/equipment.ts';
import { projectileNamed, type ProjectileType } from '../../schema/soldier-arms.ts';
import { Model } from '../kit/model.ts';
import { cone } from '../kit/shapes.ts';
import { PALETTE, rgb } from '../palette.ts';
import { leftHand, rightHand } from './hands.ts';
import { type HeldItem, Piece } from './held-item.ts';
import { ASSAULT_RIFLE } from './models/assault-rifle.ts';
import { CARBINE } from './models/carbine.ts';
import { ANTI_AIR_MISSILE, ANTI_TANK_ROCKET, GRENADE_LAUNCHER } from './models/launchers.ts';
import { LIGHT_MACHINE_GUN } from './models/light-machine-gun.ts';
import { SNIPER_RIFLE } from './models/sniper-rifle.ts';
import { AMMUNITION_BOX, BEACON, MEDICAL_BOX, MINE, SMOKE_GRENADE } from './models/stores.ts';
import { BINOCULARS, LASER_DESIGNATOR, REPAIR_TOOL } from './models/tools.ts';

const GUNS: Readonly<Partial<Record<string, HeldItem>>> = {
  carbine: CARBINE,
  lightMachineGun: LIGHT_MACHINE_GUN,
  sniperRifle: SNIPER_RIFLE,
};

const EQUIPMENT: Readonly<Record<Exclude<EquipmentType['kind'], 'launcher'>, HeldItem>> = {
  medicalBox: MEDICAL_BOX,
  ammunitionBox: AMMUNITION_BOX,
  mine: MINE,
  beacon: BEACON,
  repairTool: REPAIR_TOOL,
  binoculars: BINOCULARS,
  designator: LASER_DESIGNATOR,
};

const LAUNCHERS: Readonly<Partial<Record<ProjectileType['kind'], HeldItem>>> = {
  rocket: ANTI_TANK_ROCKET,
  missile: ANTI_AIR_MISSILE,
  canister: SMOKE_GRENADE,
};

const FLASH_PETALS = 5;
const FLAME = rgb(0xff7a28);

/** A gun that the content adds looks like the rifle whose sights it has. Equipment looks like what it does. */
export function heldItemOf(world: BattleWorld, soldier: number): HeldItem {
  const type = equipmentInHand(world, soldier);
  if (!type) {
    const { id, scope } = world.content.gunTypes[world.gun.type[soldier]];
    return GUNS[id] ?? (scope ? SNIPER_RIFLE : ASSAULT_RIFLE);
  }
  if (type.kind !== 'launcher') return EQUIPMENT[type.kind];
  return LAUNCHERS[projectileNamed(world.content, type.projectile).kind] ?? GRENADE_LAUNCHER;
}

/** About the muzzle: a tongue of flame ahead, and petals around it. */
function muzzleFlash(): Model {
  const petal = new Model()
    .add(cone(0.022, 0.09, 4), FLAME, { at: [0, 0.05, 0.03], turn: [0.45, 0, 0] })
    .add(cone(0.018, 0.055, 4), PALETTE.flash, { at: [0, 0.026, 0.004], turn: [0.3, 0, 0] });
  const flash = new Model().add(cone(0.03, 0.24, 5), FLAME, {
    at: [0, 0, 0.15],
    turn: [Math.PI / 2, 0, 0],
  });
  for (let index = 0; index < FLASH_PETALS; index++) {
    flash.include(petal, {
      turn: [0, 0, (2 * Math.PI * index) / FLASH_PETALS],
      scale: 1 - (index % 2) * 0.3,
    });
  }
  return flash;
}

export function buildHeldModel(item: HeldItem): Model {
  const model = new Model();
  item.build(model);
  return model
    .include(leftHand(), { attributes: { piece: Piece.leftHand } })
    .include(rightHand(), { attributes: { piece: Piece.rightHand } })
    .include(muzzleFlash(), { tint: 0, attributes: { piece: Piece.flash, shine: 1 } });
}
