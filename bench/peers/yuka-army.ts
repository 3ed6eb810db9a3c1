import {
  ArriveBehavior,
  CellSpacePartitioning,
  EntityManager,
  GameEntity,
  type Ray,
  Vector3,
  Vehicle,
  Vision,
} from 'yuka';
import { NEAREST_CANDIDATES } from '../../src/components/combat.ts';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../../src/engine/time.ts';
import { hasSomewhereToGo } from '../../src/rules/travel.ts';
import { type BattleWorld, enemyOf, typeOf } from '../../src/rules/world.ts';
import type { Terrain } from '../../src/space/battlefield.ts';
import { heightAt, terrainEntry } from '../../src/space/terrain.ts';

/** Yuka's query visits every cell, so few and large ones suit it best. */
const CELLS_PER_SIDE = 16;
const TALLEST_GROUND = 4000;
const EYE_HEIGHT = 1.6;

/** Yuka has no height field, and a mesh of one would be far slower, so it borrows ours. */
class Hills extends GameEntity {
  /** Set before each test, so that the ground beyond is not searched. */
  readonly lookedAt = new Vector3();

  constructor(private readonly terrain: Terrain) {
    super();
  }

  override lineOfSightTest(ray: Ray, intersection: Vector3): Vector3 | null {
    const share = terrainEntry(this.terrain, ray.origin, this.lookedAt, 0, 1);
    return share === Infinity ? null : ray.at(share * ray.origin.distanceTo(this.lookedAt), intersection);
  }
}

class Unit extends Vehicle {
  readonly vision = new Vision(this);
  side = 0;
  cell = -1;
  target?: Unit;
}

/**
 * A world's units on Yuka, where they stand and bound where they are bound. Each steers on every tick, picks from
 * its four nearest enemies once a second, and checks its sight of that one twice a second.
 */
export class YukaArmy {
  private readonly manager = new EntityManager();
  private readonly units: Unit[];
  private readonly bySide: CellSpacePartitioning[];
  private readonly terrain: Terrain;
  private readonly hills: Hills;
  private readonly found: Unit[] = [];
  private tick = 0;

  constructor(world: BattleWorld) {
    const { size, terrain } = world.field;
    this.terrain = terrain;
    this.hills = new Hills(terrain);
    this.bySide = [0, 1].map(
      () => new CellSpacePartitioning(size, 2 * TALLEST_GROUND, size, CELLS_PER_SIDE, 1, CELLS_PER_SIDE),
    );
    this.units = world.lists.fielded.toArray().map((id) => this.enlist(world, id));
  }

  step(): void {
    const { units, terrain } = this;
    this.manager.update(TICK_SECONDS);
    for (const { position } of units) position.y = heightAt(terrain, position.x, position.z) + EYE_HEIGHT;
    const half = TICKS_PER_SECOND / 2;
    for (let at = this.tick % TICKS_PER_SECOND; at < units.length; at += TICKS_PER_SECOND)
      this.aim(units[at]);
    for (let at = this.tick % half; at < units.length; at += half) {
      const unit = units[at];
      if (unit.target && !this.sees(unit, unit.target)) unit.target = undefined;
    }
    this.tick++;
  }

  private enlist(world: BattleWorld, id: number): Unit {
    const { transform, navigation } = world;
    const unit = new Unit();
    unit.side = world.unit.side[id];
    unit.position.set(transform.x[id], transform.y[id], transform.z[id]);
    unit.maxSpeed = typeOf(world, id).offRoadSpeed;
    if (hasSomewhereToGo(world, id))
      unit.steering.add(
        new ArriveBehavior(new Vector3(navigation.goalX[id], transform.y[id], navigation.goalZ[id])),
      );
    unit.vision.fieldOfView = 2 * Math.PI;
    unit.vision.range = typeOf(world, id).groundRange;
    unit.vision.addObstacle(this.hills);
    unit.cell = this.bySide[unit.side].updateEntity(unit, unit.cell);
    this.manager.add(unit);
    return unit;
  }

  private aim(unit: Unit): void {
    unit.cell = this.bySide[unit.side].updateEntity(unit, unit.cell);
    this.bySide[enemyOf(unit.side)].query(unit.position, unit.vision.range, this.found);
    const nearest: { enemy: Unit; squared: number }[] = [];
    let limit = unit.vision.range ** 2;
    for (const enemy of this.found) {
      const squared = unit.position.squaredDistanceTo(enemy.position);
      if (squared > limit) continue;
      nearest.splice(nearest.findLastIndex((each) => each.squared <= squared) + 1, 0, { enemy, squared });
      nearest.splice(NEAREST_CANDIDATES);
      limit = nearest[NEAREST_CANDIDATES - 1]?.squared ?? limit;
    }
    unit.target = nearest.find(({ enemy }) => this.sees(unit, enemy))?.enemy;
  }

  private sees(unit: Unit, enemy: Unit): boolean {
    return unit.vision.visible(this.hills.lookedAt.copy(enemy.position));
  }
}
