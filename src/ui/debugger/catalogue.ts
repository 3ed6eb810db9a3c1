import { COALITION, VPA } from '../../components/unit.ts';
import { isArena } from '../../rules/arena/world.ts';
import { PLATOON, TARGETS, UTILITY } from './battle-sections.tsx';
import { COMPONENTS } from './components-section.tsx';
import { BLOCKED_CELLS, COVER_SLOTS, LOD_BANDS } from './ground-overlays.ts';
import { GOALS, SIGHT_CONES } from './monster-overlays.ts';
import { MONSTER_SECTIONS } from './monster-sections.tsx';
import type { Overlay, Section } from './parts.tsx';
import { intelOverlay, ROUTES, SIGHT_LINES } from './unit-overlays.ts';

// A mode adds its own to these lists. Each says for itself which worlds and entities it is for.

export const SECTIONS: readonly Section[] = [TARGETS, PLATOON, UTILITY, ...MONSTER_SECTIONS, COMPONENTS];

const OF_ARMIES: readonly Overlay[] = [
  BLOCKED_CELLS,
  LOD_BANDS,
  COVER_SLOTS,
  ROUTES,
  intelOverlay(COALITION),
  intelOverlay(VPA),
  SIGHT_LINES,
];

/** In the order that they are drawn. */
export const OVERLAYS: readonly Overlay[] = [
  ...OF_ARMIES.map((overlay): Overlay => ({ isFor: (world) => !isArena(world), ...overlay })),
  GOALS,
  SIGHT_CONES,
];
