import { createPlace, type Place, setPlace } from '../engine/vector.ts';
import { isFloorBetween, type Platform, tileAt, tileCentre } from './platform.ts';
import { GridSearch, SHORTEST } from './routing/grid-search.ts';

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
    const end = tileAt(platform, goal.x, goal.z);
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
}
