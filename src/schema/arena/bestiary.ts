import type { BehaviourTree } from '../../engine/behaviour-tree.ts';
import { InputError } from '../../engine/input-error.ts';
import { compileTree, type TreeSource } from '../behaviour-tree.ts';
import type { Content } from '../content.ts';
import { childOf, merge } from '../overlay.ts';
import { noSuch } from '../spelling.ts';
import type { Leaves } from '../tree-nodes.ts';
import { type FieldPath, type Locate, validate } from '../validate.ts';
import { type AbilityType, compileAbilities, tagsOf } from './abilities.ts';
import { type ArenaData, arenaSchema } from './arena-data.ts';
import type { SpawnerData } from './levels.ts';
import { type MonsterData, monsterSchema } from './monsters.ts';
import { TreeNames } from './tree-names.ts';

/** A row of the table, with a spawner's overrides, and its names resolved. */
export interface MonsterType<W> extends Readonly<MonsterData> {
  readonly id: string;
  readonly behaviour: BehaviourTree<W>;
  readonly abilityTypes: readonly AbilityType[];
}

/** All of Arena's content, checked, and what makes a monster of a spawner. */
export class Bestiary<W> {
  readonly data: ArenaData;
  readonly abilities: readonly AbilityType[];
  readonly playerAbilities: readonly AbilityType[];
  readonly locate: Locate;
  private readonly names: TreeNames;
  private readonly source: TreeSource<W, TreeNames>;

  constructor(
    private readonly content: Content,
    leaves: Leaves<W, TreeNames>,
  ) {
    this.locate = (path): string => content.locate(['arena', ...path]);
    this.data = validate(arenaSchema, content.arena, this.locate);
    this.abilities = compileAbilities(this.data.abilities);
    this.checkAbilities();
    this.playerAbilities = this.checkPlayer();

    const { trees, monsters } = this.data;
    this.names = new TreeNames(this.abilities);
    this.source = {
      trees,
      leaves,
      names: this.names,
      locate: (path): string => this.locate(['trees', ...path]),
    };
    for (const isKeyListComplete of [false, true]) {
      this.names.isKeyListComplete = isKeyListComplete;
      for (const id of Object.keys(trees)) compileTree(this.source, id);
    }
    for (const [id, row] of Object.entries(monsters))
      this.resolve(id, row, (path) => this.locate(['monsters', id, ...path]));
  }

  get blackboardKeys(): readonly string[] {
    return this.names.keys;
  }

  /** `locate` is for the spawner's own fields. */
  monsterOf(name: string, { monster, useTable, overrides }: SpawnerData, locate: Locate): MonsterType<W> {
    const { monsters } = this.data;
    if (useTable && (monster === undefined || !Object.hasOwn(monsters, monster))) {
      const cause =
        monster === undefined ? 'it names no monster' : noSuch('monster', monster, Object.keys(monsters));
      throw new InputError(`${locate(['monster'])}: spawner "${name}": ${cause}`);
    }
    const within: Locate = (path) => locate(['overrides', ...path]);
    const row = validate(
      monsterSchema,
      merge(useTable ? childOf(monsters, monster!) : {}, overrides),
      within,
    );
    return this.resolve(monster ?? name, row, within);
  }

  private resolve(id: string, row: MonsterData, locate: Locate): MonsterType<W> {
    placeAmong(locate, ['tree'], 'tree', row.tree, Object.keys(this.data.trees));
    const abilityTypes = this.abilitySet(row.abilities, (path) => locate(['abilities', ...path]));
    // Compiled against its own abilities, so that it cannot ask for one that it lacks.
    this.names.abilities = abilityTypes;
    const forMonster: Locate = (path) => `${this.source.locate(path)}: for monster "${id}"`;
    return {
      ...row,
      id,
      abilityTypes,
      behaviour: compileTree({ ...this.source, locate: forMonster }, row.tree),
    };
  }

  private abilitySet(ids: readonly string[], locate: Locate): AbilityType[] {
    const known = Object.keys(this.data.abilities);
    return ids.map((id, slot) => this.abilities[placeAmong(locate, [slot], 'ability', id, known)]);
  }

  private checkAbilities(): void {
    const tags = [...tagsOf(this.abilities)];
    const sounds = Object.keys(this.content.sound.recipes);
    for (const { id, blockedBy, cue } of this.abilities) {
      blockedBy.forEach((tag, i) =>
        placeAmong(this.locate, ['abilities', id, 'blockedBy', i], 'tag', tag, tags),
      );
      for (const field of ['windUpSound', 'releaseSound'] as const)
        placeAmong(this.locate, ['abilities', id, 'cue', field], 'sound', cue[field], sounds);
    }
  }

  private checkPlayer(): AbilityType[] {
    const { level, player } = this.data.rules;
    const locate: Locate = (path) => this.locate(['rules', 'player', ...path]);
    placeAmong(this.locate, ['rules', 'level'], 'level', level, Object.keys(this.data.levels));
    placeAmong(locate, ['class'], 'class', player.class, Object.keys(this.content.classes));
    const abilities = this.abilitySet(player.abilities, (path) => locate(['abilities', ...path]));
    const tags = abilities.flatMap(({ answersTo }) => [...answersTo]);
    for (const [button, tag] of Object.entries(player.buttons))
      placeAmong(locate, ['buttons', button], 'ability tagged', tag, tags);
    return abilities;
  }
}

/** Refuses a name that is not among those known. */
export function placeAmong(
  locate: Locate,
  path: FieldPath,
  kind: string,
  name: string,
  known: readonly string[],
): number {
  if (!known.includes(name)) throw new InputError(`${locate(path)}: ${noSuch(kind, name, known)}`);
  return known.indexOf(name);
}
