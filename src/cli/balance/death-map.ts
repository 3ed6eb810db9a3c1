import { encode } from 'fast-png';
import { clamp } from '../../engine/maths.ts';
import type { Place } from '../../engine/vector.ts';
import { SIDES } from '../../schema/fields.ts';
import { DEATH_GRID_CELLS } from '../../schema/tally.ts';
import type { Battlefield } from '../../space/battlefield.ts';
import { heightAt } from '../../space/terrain.ts';
import { figure, inkOf } from './charts.ts';
import { type Html, markup } from './html.ts';
import type { MatchResult } from './result.ts';
import { tenths } from './tables.ts';

const PIXELS = 480;
const LAND = [226, 224, 205];
const WATER = [176, 204, 216];
const CELL = PIXELS / DEATH_GRID_CELLS;

/** The ground, lit from the north-west, as a PNG in an address. */
function reliefOf({ terrain, size, waterLevel }: Battlefield): string {
  const data = new Uint8ClampedArray(PIXELS * PIXELS * 3);
  const step = size / PIXELS;
  for (let pixel = 0; pixel < PIXELS * PIXELS; pixel++) {
    const x = ((pixel % PIXELS) + 0.5) * step - size / 2;
    const z = size / 2 - (Math.floor(pixel / PIXELS) + 0.5) * step;
    const height = heightAt(terrain, x, z);
    const light = clamp(1 + ((height - heightAt(terrain, x - step, z + step)) / step) * 0.5, 0.7, 1.12);
    data.set(height < waterLevel ? WATER : LAND.map((part) => part * light), pixel * 3);
  }
  const png = encode({ width: PIXELS, height: PIXELS, channels: 3, data });
  return `data:image/png;base64,${Buffer.from(png).toString('base64')}`;
}

/** A disc for each cell and side, whose area is the number who died there. The small are drawn over the large. */
function discsOf(results: readonly MatchResult[]): Html[] {
  const discs = SIDES.flatMap((side) => {
    const totals = new Map<number, number>();
    for (const [cell, deaths] of results.flatMap((result) => Object.entries(result.deaths?.[side] ?? {}))) {
      totals.set(Number(cell), (totals.get(Number(cell)) ?? 0) + deaths);
    }
    return Array.from(totals, ([cell, deaths]) => ({ side, cell, deaths }));
  }).sort((a, b) => b.deaths - a.deaths);
  return discs.map(({ side, cell, deaths }) => {
    const x = ((cell % DEATH_GRID_CELLS) + 0.5) * CELL;
    const y = PIXELS - (Math.floor(cell / DEATH_GRID_CELLS) + 0.5) * CELL;
    const radius = Math.max(0.7, Math.sqrt(deaths / discs[0].deaths) * CELL * 1.4);
    return markup`<circle class="${inkOf(SIDES.indexOf(side))} death" cx="${x}" cy="${y}" r="${tenths(radius)}"><title>${side}: ${deaths}</title></circle>`;
  });
}

export function deathMap(field: Battlefield, results: readonly MatchResult[]): Html {
  const scale = PIXELS / field.size;
  const at = ({ x, z }: Place): string =>
    `${tenths(PIXELS / 2 + x * scale)} ${tenths(PIXELS / 2 - z * scale)}`;
  const roads = field.roads.map(
    ({ centreLine }) => markup`<path class="road" d="M${centreLine.map(at).join('L')}"/>`,
  );
  const places = [...field.points, ...field.bases.map((base, side) => ({ ...base, id: SIDES[side] }))].map(
    (
      place,
    ) => markup`<g transform="translate(${at(place)})"><circle class="line" r="${tenths(place.radius * scale)}"/>
<text class="place" y="${tenths(-place.radius * scale - 4)}" text-anchor="middle">${place.id}</text></g>`,
  );
  const stuck = results.flatMap(({ seed, stuck = [] }) =>
    stuck.map(
      ({ type, at: [x, z] }) =>
        markup`<path class="line" d="M${at({ x, z })}m-3-3 6 6m0-6-6 6"><title>${type}, seed ${seed}</title></path>`,
    ),
  );
  return figure(
    `Where units died (${tenths(field.size / 1000)} km across; × is a stuck unit)`,
    PIXELS,
    PIXELS,
    markup`<image width="${PIXELS}" height="${PIXELS}" href="${reliefOf(field)}"/>${roads}${discsOf(results)}${places}${stuck}`,
  );
}
