import { Hasher } from '../../engine/hash.ts';
import { InputError } from '../../engine/input-error.ts';
import type { ArenaWorld, Spawner, Wave } from '../../rules/arena/world.ts';
import type { Bestiary } from '../../schema/arena/bestiary.ts';
import type { LevelData, SpawnerData } from '../../schema/arena/levels.ts';
import type { Difficulty } from '../../schema/fields.ts';
import type { Locate } from '../../schema/validate.ts';
import type { Pair } from '../../space/plan.ts';
import { isOnFloor, layPlatform, type Platform } from '../../space/platform.ts';

export function keyOf(value: unknown): number {
  return Number.parseInt(
    new Hasher()
      .array(new TextEncoder().encode(JSON.stringify(value)))
      .digest()
      .slice(0, 7),
    16,
  );
}

export function expectFloor(
  platform: Platform,
  [x, z]: Pair,
  radius: number,
  place: string,
  who: string,
): void {
  if (!isOnFloor(platform, x, z, radius))
    throw new InputError(`${place}: ${who} would stand over a pit, or in a pillar or a wall`);
}

/** A level's floor, and its spawners with their monsters. Making one checks it. */
export class Level {
  readonly platform: Platform;
  readonly spawners: Spawner[] = [];
  readonly data: LevelData;
  private readonly waves: readonly Wave[];

  constructor(
    private readonly bestiary: Bestiary<ArenaWorld>,
    readonly id: string,
  ) {
    const locate: Locate = (path) => bestiary.locate(['levels', id, ...path]);
    this.data = bestiary.data.levels[id];
    this.platform = layPlatform(this.data.tiles, this.data.tileSize);
    expectFloor(this.platform, this.data.start.at, 0, locate(['start', 'at']), 'the player');
    this.waves = Object.entries(this.data.waves).map(([wave, { name, spawners }]) => ({
      name,
      spawners: this.addSpawners(wave, spawners, (path) => locate(['waves', wave, 'spawners', ...path])),
    }));
  }

  /** Its own, or one made of a scenario's spawners. */
  wavesAt(difficulty: Difficulty, staged: Record<string, SpawnerData> | undefined, locate: Locate): Wave[] {
    const waves = staged
      ? [{ name: this.data.name, spawners: this.addSpawners('', staged, locate) }]
      : this.waves;
    return waves.map(({ name, spawners }) => ({
      name,
      spawners: spawners.filter(({ difficulties }) => difficulties.includes(difficulty)),
    }));
  }

  private addSpawners(wave: string, listed: Record<string, SpawnerData>, locate: Locate): Spawner[] {
    return Object.entries(listed).map(([name, data]) => {
      const type = this.bestiary.monsterOf(name, data, (path) => locate([name, ...path]));
      const [x, z] = data.at;
      expectFloor(this.platform, data.at, type.radius, locate([name, 'at']), `spawner "${name}"’s monster`);
      const spawner = { ...data, x, z, name, type, index: this.spawners.length, key: keyOf([wave, name]) };
      this.spawners.push(spawner);
      return spawner;
    });
  }
}
