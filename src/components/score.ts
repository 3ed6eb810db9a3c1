import { defineResource, i32 } from '../engine/tables.ts';
import { DEEDS } from '../schema/support.ts';

/** How often the player has done each of the `DEEDS`. */
export const Score = defineResource('Score', DEEDS.length, { count: i32 });
