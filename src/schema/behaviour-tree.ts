import { z } from 'zod';
import {
  Aborts,
  type BehaviourTree,
  type Condition,
  MOST_NODES,
  NO_NODE,
  NodeKind,
  type Task,
} from '../engine/behaviour-tree.ts';
import { InputError } from '../engine/input-error.ts';
import { ticksIn } from '../engine/time.ts';
import { noSuch } from './spelling.ts';
import { COMMON_FIELDS, CONDITION_FIELDS, FieldError, type Leaves, STRUCTURE } from './tree-nodes.ts';
import { type FieldPath, type Locate, validate } from './validate.ts';

export const DEEPEST_NESTING = 64;

/** Trees as their files have them, by name. A path given to `locate` starts with that name. */
export interface TreeSource<W, Names> {
  readonly trees: Readonly<Record<string, unknown>>;
  readonly locate: Locate;
  readonly leaves: Leaves<W, Names>;
  readonly names: Names;
}

/** The fields that the compiler itself reads, of whichever nodes have them. */
interface Written {
  readonly type: string;
  readonly name?: string;
  readonly weight: number;
  readonly aborts?: keyof typeof Aborts;
  readonly children?: readonly unknown[];
  readonly child?: unknown;
  readonly tree?: string;
  readonly seconds?: number;
  readonly times?: number;
}

interface FlatNode<W> {
  readonly kind: number;
  readonly label: string;
  readonly depth: number;
  readonly weight: number;
  readonly guard: number;
  end: number;
  amount: number;
  isTest: boolean;
  aborts: number;
  condition?: Condition<W>;
  task?: Task<W>;
}

/** Where a node is written, and what is above it. */
interface Site {
  readonly path: FieldPath;
  readonly depth: number;
  readonly guard: number;
  /** The trees that lead to it, outermost first. */
  readonly within: readonly string[];
}

const typedSchema = z.looseObject({ type: z.string() });
const UNLABELLED = ['type', 'name', 'weight', 'children', 'child'];

/** A schema is slow to make, and a kind of node always has the same. */
const schemas = new WeakMap<z.ZodRawShape, z.ZodType>();

function schemaOf(fields: z.ZodRawShape, more: z.ZodRawShape = {}): z.ZodType {
  const schema = schemas.get(fields) ?? z.strictObject({ ...COMMON_FIELDS, ...more, ...fields });
  schemas.set(fields, schema);
  return schema;
}

function labelOf(node: Readonly<Record<string, unknown>>): string {
  const settings = Object.entries(node)
    .filter(([field]) => !UNLABELLED.includes(field))
    .map(([field, value]) => `${field} ${typeof value === 'string' ? value : JSON.stringify(value)}`);
  const label = settings.length > 0 ? `${node.type}: ${settings.join(', ')}` : String(node.type);
  return node.name === undefined ? label : `${node.name} (${label})`;
}

class Compiler<W, Names> {
  readonly nodes: FlatNode<W>[] = [];

  constructor(private readonly source: TreeSource<W, Names>) {}

  add(value: unknown, site: Site): FlatNode<W> {
    const { path, depth, guard, within } = site;
    if (depth === DEEPEST_NESTING) this.refuse(path, `is nested more than ${DEEPEST_NESTING} deep`);
    if (this.nodes.length === MOST_NODES)
      this.refuse(path, `takes tree "${within[0]}", with its subtrees, past ${MOST_NODES} nodes`);
    const locate: Locate = (inner) => this.source.locate([...path, ...inner]);
    const typed = validate(typedSchema, value, locate);
    const { kind, schema } = this.typeOf(typed.type, path);
    const written = validate(schema, value, locate) as Written;
    const basics = { kind, label: labelOf(typed), depth, weight: written.weight, guard };
    const node: FlatNode<W> = { ...basics, end: 0, amount: 0, isTest: false, aborts: Aborts.none };
    this.nodes.push(node);
    if (kind === NodeKind.task || kind === NodeKind.condition) this.fillLeaf(node, written, path);
    else this.fillBranch(node, written, { ...site, depth: depth + 1 });
    node.end = this.nodes.length;
    return node;
  }

  private typeOf(type: string, path: FieldPath): { kind: number; schema: z.ZodType } {
    const { tasks, conditions } = this.source.leaves;
    if (Object.hasOwn(STRUCTURE, type)) {
      const name = type as keyof typeof STRUCTURE;
      return { kind: NodeKind[name], schema: schemaOf(STRUCTURE[name]) };
    }
    if (Object.hasOwn(tasks, type)) return { kind: NodeKind.task, schema: schemaOf(tasks[type].fields) };
    if (Object.hasOwn(conditions, type))
      return { kind: NodeKind.condition, schema: schemaOf(conditions[type].fields, CONDITION_FIELDS) };
    const known = [STRUCTURE, conditions, tasks].flatMap(Object.keys);
    return this.refuse([...path, 'type'], noSuch('node', type, known));
  }

  private fillLeaf(node: FlatNode<W>, written: Written, path: FieldPath): void {
    const { leaves, names } = this.source;
    try {
      if (node.kind === NodeKind.task) node.task = leaves.tasks[written.type].create(written as never, names);
      else node.condition = leaves.conditions[written.type].create(written as never, names);
    } catch (error) {
      if (error instanceof FieldError) this.refuse([...path, error.field], error.message);
      throw error;
    }
    node.isTest = node.kind === NodeKind.condition;
    if (node.isTest) node.aborts = Aborts[written.aborts ?? 'self'];
  }

  private fillBranch(node: FlatNode<W>, written: Written, site: Site): void {
    node.amount = written.times ?? ticksIn(written.seconds ?? 0);
    if (written.children) return this.addChildren(node, written.children, site);
    if (node.kind === NodeKind.wait) return;
    const child =
      written.tree === undefined
        ? this.add(written.child, { ...site, path: [...site.path, 'child'] })
        : this.include(written.tree, site);
    const isSeeThrough = node.kind === NodeKind.subtree || (node.kind === NodeKind.inverter && child.isTest);
    node.isTest = isSeeThrough && child.isTest;
    if (isSeeThrough) node.aborts = child.aborts;
    else if (node.kind === NodeKind.cooldown) node.aborts = child.aborts & Aborts.lower;
  }

  private addChildren(node: FlatNode<W>, children: readonly unknown[], site: Site): void {
    let { guard } = site;
    let isOpening = true;
    for (const [place, value] of children.entries()) {
      const index = this.nodes.length;
      const child = this.add(value, { ...site, guard, path: [...site.path, 'children', place] });
      if (node.kind !== NodeKind.sequence) continue;
      isOpening &&= child.isTest;
      if (isOpening) node.aborts |= child.aborts & Aborts.lower;
      if (child.isTest && child.aborts & Aborts.self) guard = index;
    }
  }

  private include(name: string, site: Site): FlatNode<W> {
    const { trees } = this.source;
    const path = [...site.path, 'tree'];
    const within = [...site.within, name];
    if (!Object.hasOwn(trees, name)) this.refuse(path, noSuch('tree', name, Object.keys(trees)));
    if (site.within.includes(name)) this.refuse(path, `"${name}" includes itself: ${within.join(' > ')}`);
    return this.add(trees[name], { ...site, path: [name], within });
  }

  private refuse(path: FieldPath, cause: string): never {
    throw new InputError(`${this.source.locate(path)}: ${cause}`);
  }
}

/** Checks a tree and lays it out flat, with each subtree written out in its place. */
export function compileTree<W, Names>(source: TreeSource<W, Names>, id: string): BehaviourTree<W> {
  const compiler = new Compiler(source);
  compiler.add(source.trees[id], { path: [id], depth: 0, guard: NO_NODE, within: [id] });
  const { nodes } = compiler;
  return {
    id,
    size: nodes.length,
    kind: Uint8Array.from(nodes, ({ kind }) => kind),
    end: Uint16Array.from(nodes, ({ end }) => end),
    amount: Int32Array.from(nodes, ({ amount }) => amount),
    weight: Float64Array.from(nodes, ({ weight }) => weight),
    isTest: Uint8Array.from(nodes, ({ isTest }) => Number(isTest)),
    aborts: Uint8Array.from(nodes, ({ aborts }) => aborts),
    guard: Int16Array.from(nodes, ({ guard }) => guard),
    depth: Uint8Array.from(nodes, ({ depth }) => depth),
    conditions: nodes.map(({ condition }) => condition),
    tasks: nodes.map(({ task }) => task),
    labels: nodes.map(({ label }) => label),
  };
}
