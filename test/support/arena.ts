import { ARENA } from '../../src/modes/arena/match.ts';
import { attributeOf } from '../../src/rules/arena/attributes.ts';
import { seenTargetOf, targetOf } from '../../src/rules/arena/perception.ts';
import { Attribute } from '../../src/schema/arena/abilities.ts';
import { contentWith, merge } from '../../src/schema/overlay.ts';
import { Rifleman } from './rifleman.ts';

const ROW = '.'.repeat(31);

/** 124 m square, and bare but for a pillar at [20, 20]. */
const FIELD = {
  name: 'Field',
  tileSize: 4,
  tiles: Array.from({ length: 31 }, (_, row) => (row === 10 ? `${ROW.slice(0, 20)}O${ROW.slice(21)}` : ROW)),
  start: { at: [0, 0] },
  waves: { only: { name: 'Nobody', spawners: {} } },
};

export function arenaContent(arena = {}, rest = {}) {
  const base = {
    rules: { arrivalSeconds: 0 },
    levels: { field: FIELD },
    trees: { idle: { type: 'wait', seconds: 1 } },
  };
  return contentWith({ ...rest, arena: merge(base, arena) });
}

let usualContent;

/** A staged fight, with the player at the centre of the field facing +z, and every event that it has logged. */
export class Bout extends Rifleman {
  facts = [];

  constructor(spawners, { arena, rest, options, mode = ARENA, ...scenario } = {}) {
    const content = arena || rest ? arenaContent(arena, rest) : (usualContent ??= arenaContent());
    super(
      mode.createMatch(content, {
        ...options,
        scenario: { version: 1, level: 'field', spawners, ...scenario },
      }),
    );
    this.match.listen((event) => {
      const facts = this.match.factsOf(event);
      if (facts) this.facts.push({ tick: this.world.tick, ...facts });
    });
  }

  /** The first monster, or that of a named spawner. */
  monster(spawner?) {
    return Number(this.match.report().units.find((unit) => (spawner ?? unit.spawner) === unit.spawner)?.name);
  }

  put(id, x, z) {
    this.world.transform.x[id] = x;
    this.world.transform.z[id] = z;
    return this;
  }

  /** Steps until something is so, and fails if it never is. */
  until(isSo, seconds = 30) {
    for (let ticks = 0; !isSo(); ticks++) {
      if (ticks > seconds * 120) throw new Error(`It never came to pass that ${isSo}`);
      this.match.step();
    }
    return this;
  }

  sees = (id = this.monster()) => seenTargetOf(this.world, id);
  knows = (id = this.monster()) => targetOf(this.world, id);
  attribute = (name, id = this.monster()) => attributeOf(this.world, id, Attribute[name]);
  distanceTo = (id = this.monster()) =>
    Math.hypot(this.world.transform.x[id] - this.x, this.world.transform.z[id] - this.z);

  /** The tags of the abilities that monsters have begun. */
  get tags() {
    return this.facts
      .filter(({ type, unit }) => type === 'ability' && unit !== 'player')
      .map(({ tag }) => tag);
  }
}

/** A monster `metres` along +z from the centre, facing it. */
export const facing = (monster, metres, overrides = {}) => ({ foe: { monster, at: [0, metres], overrides } });

export const UNDYING = { soldier: { health: { hp: 1e6 } } };
