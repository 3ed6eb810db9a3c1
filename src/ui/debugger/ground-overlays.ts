import { NOBODY } from '../../engine/entities.ts';
import type { Place } from '../../engine/vector.ts';
import { type BattleWorld, typeOf } from '../../rules/world.ts';
import { BANDS } from '../../schema/assets.ts';
import { type Cells, centreOf, createCells, lineOf } from '../../space/cells.ts';
import { canStand, type Mobility } from '../../space/footing.ts';
import { countryGridFor } from '../../space/routing/country-grid.ts';
import { magnificationOf } from '../../view/puppets/bands.ts';
import { INK } from '../theme.ts';
import { colourOf, type Overlay } from './parts.tsx';

/** Cells on each side of the middle one. */
const [ROUTE_CELLS_SHOWN, FINE_CELLS_SHOWN] = [40, 30];
const FINE_CELL_METRES = 1.5;
const GAP = 0.9;

function forEachCellRound(
  cells: Cells,
  at: Place,
  reach: number,
  visit: (centre: Place, cell: number) => void,
): void {
  const metres = reach * cells.cellSize;
  for (let row = lineOf(cells, at.z - metres); row <= lineOf(cells, at.z + metres); row++) {
    for (let column = lineOf(cells, at.x - metres); column <= lineOf(cells, at.x + metres); column++)
      visit({ x: centreOf(cells, column), z: centreOf(cells, row) }, row * cells.perSide + column);
  }
}

/** That of the selected unit, if it walks or drives; or else of the first type that does. */
function mobilityShown(world: BattleWorld, selected: number): Mobility | undefined {
  const types = [...(world.unit.has[selected] ? [typeOf(world, selected)] : []), ...world.content.unitTypes];
  return types.find(({ flies, moves }) => !flies && moves !== 'fixed')?.mobility;
}

/** The cells that routes keep out of, and round the selected unit, the places where it cannot stand. */
export const BLOCKED_CELLS: Overlay = {
  title: ({ content }) => content.text.debugger.overlays.blockedCells,
  draw(sketch, { world, selected }) {
    const { field, transform } = world;
    const mobility = mobilityShown(world, selected);
    if (!mobility) return;
    const { links } = countryGridFor(field, mobility);
    const coarse = createCells(field.size, field.rules.routes.cellSize);
    forEachCellRound(coarse, sketch.eye, ROUTE_CELLS_SHOWN, (centre, cell) => {
      if (links[cell] === 0) sketch.tile(centre, coarse.cellSize * GAP, `${INK.danger}50`);
    });
    if (!transform.has[selected]) return;
    const unit = { x: transform.x[selected], z: transform.z[selected] };
    forEachCellRound(createCells(field.size, FINE_CELL_METRES), unit, FINE_CELLS_SHOWN, (centre) => {
      if (!canStand(field, mobility, centre.x, centre.z))
        sketch.tile(centre, FINE_CELL_METRES * GAP, `${INK.danger}90`);
    });
  },
};

/** A free slot is a white ring, and a claimed one is filled with its holder's colour. */
export const COVER_SLOTS: Overlay = {
  title: ({ content }) => content.text.debugger.overlays.coverSlots,
  draw(sketch, { world }) {
    const { cover } = world.field;
    cover.x.forEach((x, slot) => {
      const holder = world.entities.resolve(world.coverClaims.holder[slot]);
      const at = sketch.onGround({ x, z: cover.z[slot] });
      if (holder === NOBODY) sketch.dot(at, INK.light, 2.5, false);
      else sketch.dot(at, colourOf(world, holder), 5);
    });
  },
};

/** Where each band of detail ends, for a soldier on ground as high as that under the eye. */
export const LOD_BANDS: Overlay = {
  title: ({ content }) => content.text.debugger.overlays.bands,
  draw(sketch, { manifest }) {
    const { eye, camera } = sketch;
    const height = eye.y - sketch.onGround(eye).y;
    const { 2: x, 10: z } = camera.getViewMatrix().m;
    for (const band of BANDS) {
      const metres = manifest.bands[band].within * magnificationOf(camera);
      if (metres <= height) continue;
      const radius = Math.sqrt(metres ** 2 - height ** 2);
      const share = radius / Math.hypot(x, z);
      sketch.ring(eye, radius, INK.light, 1.5);
      const ahead = sketch.onGround({ x: eye.x + x * share, z: eye.z + z * share });
      sketch.label(ahead, `${band}: ${Math.round(metres)} m`, INK.light);
    }
  },
};
