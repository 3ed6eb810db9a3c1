import { clamp, length2, lerp } from '../engine/maths.ts';
import { ticksIn } from '../engine/time.ts';
import { createVector, setVector, type Vector } from '../engine/vector.ts';
import { isAirborne } from '../rules/aircraft.ts';
import { type BattleWorld, isMoving, typeOf } from '../rules/world.ts';
import type { Recipe } from '../schema/sound.ts';
import { createHearing, type Ear } from './ear.ts';
import type { Output } from './mixer.ts';
import { Shortlist } from './shortlist.ts';
import { type Sounds, soundsOf } from './voices.ts';

/** An engine's loudness and pitch at rest, and its pitch flat out. A rotor's hardly changes. */
const ENGINE = { idleLoudness: 0.4, idleRate: 0.7, fullRate: 1.45 };
const ROTOR = { idleLoudness: 0.85, idleRate: 0.96, fullRate: 1.06 };
const BURNING_TICKS = ticksIn(40);
/** Missiles and the player's rockets are told from units, and from each other, by these plus their rows. */
const FIRST_MISSILE = 1e6;
const FIRST_ROCKET = 2e6;

interface Drone {
  recipe: Recipe;
  source: number;
  loudness: number;
  rate: number;
  readonly at: Vector;
  readonly velocity: Vector;
}

type Flights = BattleWorld['missiles' | 'projectiles'];

/** What sounds for as long as it lasts: engines, boots, fires and missiles. Only the loudest are played. */
export class Drones {
  private readonly loudest: Shortlist<Drone>;
  private readonly sounds: Sounds;
  /** By unit type; undefined for what never moves. */
  private readonly engines: readonly (Recipe | undefined)[];
  private readonly hearing = createHearing();

  constructor(
    private readonly world: BattleWorld,
    private readonly ear: Ear,
  ) {
    const { sound, unitTypes } = world.content;
    this.sounds = soundsOf(world.content);
    this.engines = unitTypes.map(({ id, moves }) => sound.recipes[sound.voices[id] ?? moves]);
    this.loudest = new Shortlist(sound.mostLoops, () => ({
      recipe: this.sounds.fire,
      source: 0,
      loudness: 0,
      rate: 1,
      at: createVector(),
      velocity: createVector(),
    }));
  }

  sustain(output: Output): void {
    const { loudest, ear, hearing } = this;
    loudest.clear();
    this.offerUnits();
    this.offerFires();
    this.offerMissiles();
    for (let i = 0; i < loudest.count; i++) {
      const { recipe, source, loudness, rate, at, velocity } = loudest.entries[i];
      hearing.loudness = loudness;
      hearing.rate = rate * ear.dopplerOf(at, velocity);
      ear.locate(at, hearing);
      output.sustain(recipe, source, hearing);
    }
  }

  private offerUnits(): void {
    const { world } = this;
    const { ids, count } = world.lists.fielded;
    for (let i = 0; i < count; i++) {
      const id = ids[i];
      const recipe = this.engines[world.unit.type[id]];
      if (!recipe) continue;
      if (!world.squad.has[id]) this.offerEngine(id, recipe);
      else if (isMoving(world, id)) this.offerUnit(id, recipe, 1, 1);
    }
  }

  private offerEngine(id: number, recipe: Recipe): void {
    const { world } = this;
    const { idleLoudness, idleRate, fullRate } = isAirborne(world, id) ? ROTOR : ENGINE;
    const speed = length2(world.motion.x[id], world.motion.z[id]);
    const effort = clamp(speed / typeOf(world, id).roadSpeed, 0, 1);
    this.offerUnit(id, recipe, lerp(idleLoudness, 1, effort), lerp(idleRate, fullRate, effort));
  }

  private offerFires(): void {
    const { lists, vehicle, wreck, tick } = this.world;
    for (let i = 0; i < lists.wrecks.count; i++) {
      const id = lists.wrecks.ids[i];
      if (vehicle.has[id])
        this.offerUnit(id, this.sounds.fire, 1 - (tick - wreck.diedTick[id]) / BURNING_TICKS, 1);
    }
  }

  private offerMissiles(): void {
    const { missiles, missileCount, projectiles, inFlight, content } = this.world;
    for (let row = 0; row < missileCount.count[0]; row++) this.offerFlight(missiles, row, FIRST_MISSILE);
    for (let row = 0; row < inFlight.count[0]; row++) {
      const { kind } = content.projectileTypes[projectiles.type[row]];
      if (kind === 'rocket' || kind === 'missile') this.offerFlight(projectiles, row, FIRST_ROCKET);
    }
  }

  private offerUnit(id: number, recipe: Recipe, strength: number, rate: number): void {
    const { transform, motion } = this.world;
    const drone = this.offer(recipe, id, strength, transform, id);
    if (!drone) return;
    drone.rate = rate;
    setVector(drone.velocity, motion.x[id], motion.y[id], motion.z[id]);
  }

  private offerFlight(flights: Flights, row: number, firstSource: number): void {
    const drone = this.offer(this.sounds.missile, firstSource + row, 1, flights, row);
    if (!drone) return;
    drone.rate = 1;
    setVector(drone.velocity, flights.velocityX[row], flights.velocityY[row], flights.velocityZ[row]);
  }

  private offer(
    recipe: Recipe,
    source: number,
    strength: number,
    { x, y, z }: Flights | BattleWorld['transform'],
    row: number,
  ): Drone | undefined {
    const loudness = strength * this.ear.loudnessOf(recipe, this.ear.metresTo(x[row], y[row], z[row]));
    const drone = loudness < this.world.content.sound.faintest ? undefined : this.loudest.admit(loudness);
    if (!drone) return undefined;
    drone.recipe = recipe;
    drone.source = source;
    setVector(drone.at, x[row], y[row], z[row]);
    return drone;
  }
}
