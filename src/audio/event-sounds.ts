import type { BattleEvent } from '../components/events.ts';
import { STRUCK } from '../components/projectiles.ts';
import { NEUTRAL } from '../components/unit.ts';
import { length3 } from '../engine/maths.ts';
import type { BattleWorld } from '../rules/world.ts';
import type { Recipe } from '../schema/sound.ts';
import type { Arrivals } from './arrivals.ts';
import { type Sounds, soundsOf, voiceOf } from './voices.ts';

/** A blast as wide as this is as big as a vehicle's. */
const EXPLOSION_METRES = 8;
/** A bot's shell that does less damage lands with a thud and no blast. */
const BLAST_DAMAGE = 10;

/** Says what each event sounds like. One that always sounds the same needs only a line in content. */
export class EventSounds {
  private readonly sounds: Sounds;
  /** By weapon type. */
  private readonly weapons: readonly Recipe[];

  constructor(
    private readonly world: BattleWorld,
    private readonly arrivals: Arrivals,
  ) {
    const { sound, weaponTypes } = world.content;
    this.sounds = soundsOf(world.content);
    this.weapons = weaponTypes.map(({ id, kind }) => voiceOf(sound, id, kind));
  }

  hear(event: BattleEvent): void {
    const { world, arrivals, sounds } = this;
    const { at, subject, detail, amount } = event;
    switch (event.type) {
      case 'fired':
        return this.hearShot(event);
      case 'impact':
        return this.hearImpact(event);
      case 'exploded':
        return arrivals.from(at, amount < EXPLOSION_METRES ? sounds.blast : sounds.explosion);
      case 'crashed':
      case 'destroyed':
        return world.vehicle.has[subject] ? arrivals.from(at, sounds.explosion) : undefined;
      case 'playerFired':
        return arrivals.own(this.gunVoice(detail));
      case 'crewFired':
        return arrivals.own(this.armamentVoice(detail));
      case 'used':
        return arrivals.own(this.equipmentVoice(detail));
      case 'hit':
        return arrivals.own(detail ? sounds.kill : sounds.hit);
      case 'captured':
        if (detail === NEUTRAL) return arrivals.own(sounds.spotted);
        return arrivals.own(this.isGoodNews(detail) ? sounds.gained : sounds.lost);
      case 'ended':
        return arrivals.own(this.isGoodNews(detail) ? sounds.won : sounds.beaten);
    }
    const { recipes, placedEvents, ownEvents } = world.content.sound;
    const placed = placedEvents[event.type];
    const own = ownEvents[event.type];
    if (placed) arrivals.from(at, recipes[placed]);
    if (own) arrivals.own(recipes[own]);
  }

  private hearShot({ at, to, detail, object, amount }: BattleEvent): void {
    const { world, arrivals, sounds } = this;
    const { kind, speed, damage } = world.content.weaponTypes[detail];
    arrivals.from(at, this.weapons[detail]);
    // A missile says for itself where it ends, and what misses an aircraft hits nothing.
    if (kind === 'missile' || (!amount && world.aircraft.has[object])) return;
    const thud = amount && world.vehicle.has[object] ? sounds.vehicle : sounds.ground;
    const seconds = length3(to.x - at.x, to.y - at.y, to.z - at.z) / speed;
    arrivals.from(to, kind === 'bullet' || damage < BLAST_DAMAGE ? thud : sounds.blast, seconds);
  }

  private hearImpact({ at, detail, amount }: BattleEvent): void {
    const { smoke } = this.world.content.projectileTypes[amount];
    this.arrivals.from(at, this.sounds[smoke ? 'smoke' : STRUCK[detail]]);
  }

  private isGoodNews(winner: number): boolean {
    const { playerSide } = this.world.setup;
    return playerSide === NEUTRAL || playerSide === winner;
  }

  private gunVoice(type: number): Recipe {
    const { sound, gunTypes } = this.world.content;
    return voiceOf(sound, gunTypes[type].id, gunTypes[type].projectileType.kind);
  }

  private armamentVoice(projectile: number): Recipe {
    const { sound, projectileTypes } = this.world.content;
    return voiceOf(sound, projectileTypes[projectile].id, projectileTypes[projectile].kind);
  }

  private equipmentVoice(type: number): Recipe {
    const { sound, equipmentTypes, projectiles } = this.world.content;
    const equipment = equipmentTypes[type];
    if (equipment.kind !== 'launcher') return this.sounds.handling;
    return voiceOf(sound, equipment.id, projectiles[equipment.projectile].kind);
  }
}
