import { z } from 'zod';

export const SIDES = ['coalition', 'vpa'] as const;
export type SideId = (typeof SIDES)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const STANCES = ['standing', 'crouched', 'prone'] as const;
export type StanceId = (typeof STANCES)[number];

export const positive = z.number().positive();
export const nonNegative = z.number().nonnegative();
export const share = z.number().min(0).max(1);
export const count = z.int().nonnegative();
export const place = z.tuple([z.number(), z.number()]).describe("[x, z] in metres from the map's centre");
