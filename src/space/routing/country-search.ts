import type { CountryGrid } from './country-grid.ts';
import { GridSearch } from './grid-search.ts';
import type { Trail } from './route.ts';
import { ZoneSearch } from './zones.ts';

/** A slightly longer path, most of which pulling it taut wins back, for a far smaller search. */
const GREED = 1.25;
/** A search of the cells that has not arrived after this many gives way to one of the zones. */
const MOST_EXPANDED = 300;
/** A long path is found in stages, each toward the middle of the zone this many further on. */
const STAGE_ZONES = 3;
/** The end of a stage bends toward that middle, so this many of its cells are left for the next to improve on. */
const STAGE_OVERLAP = 6;

/** Finds paths on a country grid, at a cost that grows with their length and not with the area between. */
export class CountrySearch {
  private readonly cells: GridSearch;
  private readonly zones: ZoneSearch;
  /** The grid's links in the zones that the trip passes through, and none elsewhere. */
  private readonly corridor: Uint8Array;

  constructor(private readonly width: number) {
    this.cells = new GridSearch(width, width);
    this.zones = new ZoneSearch(width * width);
    this.corridor = new Uint8Array(width * width);
  }

  /** Adds the anchors from one cell to another of its region to `path`. Returns the work done. */
  search(grid: CountryGrid, start: number, end: number, path: Trail): number {
    const { cells, width } = this;
    const arrives = cells.search(grid.links, start, end % width, (end / width) | 0, GREED, MOST_EXPANDED);
    if (!arrives) return cells.expanded + this.searchInStages(grid, start, end, path);
    this.keep(grid, cells.pathCount, path);
    return cells.expanded;
  }

  private searchInStages(grid: CountryGrid, start: number, end: number, path: Trail): number {
    const { cells, zones, corridor, width } = this;
    const { all, byCell } = grid.zones;
    zones.search(grid.zones, byCell[start], byCell[end]);
    this.openCorridor(grid, byCell[start]);
    let work = zones.expanded;
    let from = start;
    for (let zone = this.nextStage(byCell[start]); zone !== byCell[end]; zone = this.nextStage(zone)) {
      cells.search(corridor, from, all[zone].x, all[zone].y, GREED);
      const kept = Math.max(0, cells.pathCount - 1 - STAGE_OVERLAP);
      this.keep(grid, kept, path);
      from = cells.path[kept];
      work += cells.expanded;
    }
    cells.search(corridor, from, end % width, (end / width) | 0, GREED);
    this.keep(grid, cells.pathCount, path);
    return work + cells.expanded;
  }

  private nextStage(zone: number): number {
    let next = zone;
    for (let step = 0; step < STAGE_ZONES; step++) next = this.zones.onward[next];
    return next;
  }

  private openCorridor({ links, zones }: CountryGrid, first: number): void {
    const { corridor } = this;
    corridor.fill(0);
    for (
      let zone = first, previous = -1;
      zone !== previous;
      previous = zone, zone = this.zones.onward[zone]
    ) {
      const { cells } = zones.all[zone];
      for (let i = 0; i < cells.length; i++) corridor[cells[i]] = links[cells[i]];
    }
  }

  private keep({ anchorX, anchorZ }: CountryGrid, count: number, path: Trail): void {
    for (let i = 0; i < count; i++) path.add(anchorX[this.cells.path[i]], anchorZ[this.cells.path[i]]);
  }
}
