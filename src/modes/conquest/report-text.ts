import { LOSS_CAUSES } from '../../components/match.ts';
import { type SideId, SIDES } from '../../schema/fields.ts';
import type { TextTable } from '../mode.ts';
import type { Report, UnitReport } from './report.ts';

type Cell = string | number;

/** More units than this are only counted. */
const MOST_UNITS_LISTED = 20;

const rounded = (value: number): number => Math.round(value * 10) / 10;

function sideRow({ tickets, ticketsLost, units }: Report, side: SideId): Cell[] {
  const living = units.filter((unit) => unit.side === side && unit.hp > 0);
  const vehicles = living.filter(({ members }) => members === 0).length;
  const men = living.reduce((sum, { members }) => sum + members, 0);
  const losses = LOSS_CAUSES.map((cause) => rounded(ticketsLost[side][cause]));
  return [side, rounded(tickets[side]), living.length - vehicles, men, vehicles, ...losses];
}

function unitRow({ name, type, side, at: [x, , z], hp, members }: UnitReport): Cell[] {
  return [name, type, side, Math.round(x), Math.round(z), rounded(hp), members];
}

function describePlayer({ at: [x, , z], hp, alive, detected }: NonNullable<Report['player']>): string {
  if (!alive) return 'The player is not in the field.';
  const place = `[${Math.round(x)}, ${Math.round(z)}]`;
  return `The player is at ${place} with ${rounded(hp)} HP, ${detected ? 'detected' : 'undetected'}.`;
}

export function describeReport(report: Report): (TextTable | string)[] {
  const { points, units, player } = report;
  const sideHeadings = ['side', 'tickets', 'squads', 'men', 'vehicles'];
  const sideRows = SIDES.map((side) => sideRow(report, side));
  const pointRows = points.map(({ id, owner, value }) => [id, owner, Math.round(value)]);
  const areUnitsListed = units.length > 0 && units.length <= MOST_UNITS_LISTED;
  return [
    { headings: [...sideHeadings, ...LOSS_CAUSES.map((cause) => `lost:${cause}`)], rows: sideRows },
    points.length > 0 && { headings: ['point', 'owner', 'value'], rows: pointRows },
    areUnitsListed && { headings: ['unit', 'type', 'side', 'x', 'z', 'hp', 'men'], rows: units.map(unitRow) },
    player !== null && describePlayer(player),
  ].filter((part) => part !== false);
}
