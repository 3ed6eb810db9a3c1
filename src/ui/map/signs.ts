import type { Text } from '../../schema/text.ts';
import type { UnitType } from '../../schema/unit-types.ts';
import { TARGET_CLASSES } from '../../schema/units.ts';

export type SignName = keyof Text['signs'];

/** Lines to stroke inside a side's emblem, after the signs on military maps. */
export const SIGNS: Readonly<Record<SignName, string>> = {
  infantry: 'M-4-4L4 4M4-4L-4 4',
  antiTank: 'M-4.5 3.5L0-5L4.5 3.5',
  armour: 'M-3-3H3A3 3 0 0 1 3 3H-3A3 3 0 0 1-3-3Z',
  carrier: 'M-3-3H3A3 3 0 0 1 3 3H-3A3 3 0 0 1-3-3ZM-2.5 3L2.5-3',
  wheeled: 'M-5-2H5M-3 2.2H-2.2M2.2 2.2H3',
  antiAir: 'M-5.5 2.5A5.5 6 0 0 1 5.5 2.5',
  helicopter: 'M-5.5-3L5.5 3V-3L-5.5 3Z',
  jet: 'M0-6V5.5M-5.5 2L0-2L5.5 2',
};

/** By what a type does and not by its name, so that a mod's units have signs too. */
export function signOf({ moves, targetClass, airRange, groundRange }: UnitType): SignName {
  const kind = TARGET_CLASSES[targetClass];
  if (moves === 'rotor') return 'helicopter';
  if (moves === 'wing') return 'jet';
  if (airRange > groundRange) return 'antiAir';
  if (moves === 'foot') return kind === 'antiTankInfantry' ? 'antiTank' : 'infantry';
  if (moves === 'wheels') return 'wheeled';
  return kind === 'tank' ? 'armour' : 'carrier';
}
