import { noSuch } from '../spelling.ts';
import { FieldError } from '../tree-nodes.ts';
import { type AbilityType, tagsOf } from './abilities.ts';

/** The blackboard's keys that sight writes. Trees add their own after these. */
const SENSED_KEYS = ['hasTarget', 'seesTarget'] as const;
export const Key = { hasTarget: 0, seesTarget: 1 } as const;
export const MOST_KEYS = 32;

/** Checks the names that a tree's leaves use, and numbers the blackboard's keys. */
export class TreeNames {
  readonly keys: string[] = [...SENSED_KEYS];
  /** Keys may be read before the node that writes them has been met, so they are checked on a second pass. */
  isKeyListComplete = false;

  /** `abilities` are those that the tree may ask for: all, or one monster's. */
  constructor(
    private readonly all: readonly AbilityType[],
    public abilities: readonly AbilityType[] = all,
  ) {}

  tag(field: string, tag: string): string {
    const tags = tagsOf(this.all);
    if (!tags.has(tag)) throw new FieldError(field, noSuch('tag', tag, [...tags]));
    return tag;
  }

  /** A tag that asks for an ability. */
  ability(field: string, tag: string): string {
    if (this.abilities.some(({ answersTo }) => answersTo.has(tag))) return tag;
    const known = new Set(this.abilities.map((ability) => ability.tag));
    throw new FieldError(field, noSuch('ability tagged', tag, [...known]));
  }

  /** The place on the blackboard of a key that a leaf reads. */
  key(field: string, key: string): number {
    if (this.isKeyListComplete && !this.keys.includes(key))
      throw new FieldError(field, `no node sets "${key}"; choose from ${this.keys.join(', ')}`);
    return this.keys.indexOf(key);
  }

  /** The same, for one that it writes. */
  ownKey(field: string, key: string): number {
    if (SENSED_KEYS.some((sensed) => sensed === key)) throw new FieldError(field, `only sight sets "${key}"`);
    if (!this.keys.includes(key) && this.keys.push(key) > MOST_KEYS)
      throw new FieldError(field, `the blackboard holds at most ${MOST_KEYS} keys`);
    return this.keys.indexOf(key);
  }
}
