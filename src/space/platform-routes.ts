import { length2 } from '../engine/maths.ts';
import { createPlace, type Place, setPlace } from '../engine/vector.ts';
import { isFloorBetween, type Platform, tileAt, tileCentre } from './platform.ts';
import { DIRECTIONS, GridSearch, SHORTEST, STEP_X, STEP_Y } from './routing/grid-search.ts';

/** A walker cuts straight to the furthest of so many tiles of its path that it can. */
const LOOK_AHEAD_TILES = 4;

/** Leads walkers round a platform's pits and pillars. It keeps nothing from one question to the next. */
export class PlatformRoutes {
  private readonly search: GridSearch;
  private readonly centre = createPlace();

  constructor(private readonly platform: Platform) {
    this.search = new GridSearch(platform.columns, platform.rows);
  }

  /** Where to walk straight to next, in order to get to `goal` or as near to it as the floor allows. */
  waypoint(from: Place, goal: Place, radius: number, out: Place): Place {
    const { platform, search, centre } = this;
    if (isFloorBetween(platform, from, goal, radius)) return setPlace(out, goal.x, goal.z);
    const end = this.openTileAt(goal);
    const { links, columns } = platform;
    search.search(
      links,
      tileAt(platform, from.x, from.z),
      end % columns,
      Math.floor(end / columns),
      SHORTEST,
    );
    for (let step = Math.min(LOOK_AHEAD_TILES, search.pathCount - 1); step > 0; step--) {
      tileCentre(platform, search.path[step], centre);
      if (isFloorBetween(platform, from, centre, radius)) return setPlace(out, centre.x, centre.z);
    }
    return tileCentre(platform, search.path[0], out);
  }

  /** A goal against a wall is in the wall's tile, for which a search would comb the whole floor in vain. */
  private openTileAt(goal: Place): number {
    const { platform, centre } = this;
    const tile = tileAt(platform, goal.x, goal.z);
    let nearest = tile;
    let least = Infinity;
    for (let direction = 0; direction < DIRECTIONS && platform.blocked[tile]; direction++) {
      const beside = tile + STEP_Y[direction] * platform.columns + STEP_X[direction];
      if (platform.blocked[beside] !== 0) continue;
      tileCentre(platform, beside, centre);
      const metres = length2(centre.x - goal.x, centre.z - goal.z);
      if (metres >= least) continue;
      nearest = beside;
      least = metres;
    }
    return nearest;
  }
}
