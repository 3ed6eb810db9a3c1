// Components and resources are tables of typed arrays, each declared once. Allocation, zeroing, snapshots and
// hashes are all driven by the declaration, so none of them can forget a field.

export type Column = Float64Array | Float32Array | Int32Array | Uint16Array | Int8Array | Uint8Array;

export interface Field<Values extends Column = Column> {
  readonly Values: new (length: number) => Values;
  /** Values a row. Row `r` holds those from `r * width`. */
  readonly width: number;
  /** Holds references made by `Entities.refOf`, not plain numbers. */
  readonly isReference: boolean;
  /** What each value stands for, for the debugger to show. */
  readonly names?: readonly string[];
}

function fieldOf<Values extends Column>(Values: new (length: number) => Values): Field<Values> {
  return { Values, width: 1, isReference: false };
}

export const f64 = fieldOf<Float64Array>(Float64Array);
export const f32 = fieldOf<Float32Array>(Float32Array);
export const i32 = fieldOf<Int32Array>(Int32Array);
export const u16 = fieldOf<Uint16Array>(Uint16Array);
export const i8 = fieldOf<Int8Array>(Int8Array);
export const u8 = fieldOf<Uint8Array>(Uint8Array);
export const reference: Field<Int32Array> = { ...i32, isReference: true };

/** The names of a set of numbered values, each at its own number. */
export function namesOf<Name extends string>(values: Readonly<Record<Name, number>>): Name[] {
  const names: Name[] = [];
  for (const name in values) names[values[name]] = name;
  return names;
}

/** A byte that holds one of these values. */
export function oneOf(values: Readonly<Record<string, number>>): Field<Uint8Array> {
  return { ...u8, names: namesOf(values) };
}

export function times<Values extends Column>(width: number, field: Field<Values>): Field<Values> {
  return { ...field, width };
}

export type Fields = Readonly<Record<string, Field>>;

/** A table with a row for each entity. */
export interface Component<Declared extends Fields = Fields> extends Table<Declared & { has: typeof u8 }> {
  readonly isComponent: true;
}

export interface Table<Declared extends Fields = Fields> {
  /** Snapshots store fields as `name.field`, so renaming either needs a migration. */
  readonly name: string;
  /** A number of rows, or the name of one of the world's capacities. */
  readonly rows: number | string;
  readonly fields: Declared;
  readonly isComponent: boolean;
}

/** The arrays of one table in one world. */
export type Store<Declaration extends Table = Table> = {
  readonly [Name in keyof Declaration['fields']]: InstanceType<Declaration['fields'][Name]['Values']>;
};

/** Every component also gets `has`, which is 1 for the entities that carry it. */
export function defineComponent<Declared extends Fields>(
  name: string,
  fields: Declared,
): Component<Declared> {
  return { name, rows: 'entities', fields: { has: u8, ...fields }, isComponent: true };
}

/** State that belongs to no entity: tickets, pools, queues, caches. */
export function defineResource<Declared extends Fields>(
  name: string,
  rows: number | string,
  fields: Declared,
): Table<Declared> {
  return { name, rows, fields, isComponent: false };
}

export type Capacities = Readonly<Record<string, number>> & { readonly entities: number };

/** The stores of one world, by declaration. */
export class Stores {
  private readonly byTable = new Map<Table, Store>();

  constructor(tables: readonly Table[], capacities: Capacities) {
    const names = new Set<string>();
    for (const table of tables) {
      if (names.has(table.name)) throw new Error(`Two tables are named ${table.name}`);
      names.add(table.name);
      const rows = typeof table.rows === 'number' ? table.rows : capacities[table.rows];
      if (rows === undefined) throw new Error(`${table.name} needs a capacity named ${table.rows}`);
      const columns = Object.entries(table.fields).map(([name, { Values, width }]): [string, Column] => [
        name,
        new Values(rows * width),
      ]);
      this.byTable.set(table, Object.fromEntries(columns));
    }
  }

  get tables(): Table[] {
    return [...this.byTable.keys()];
  }

  of<Declaration extends Table>(table: Declaration): Store<Declaration> {
    const store = this.byTable.get(table);
    if (!store) throw new Error(`This world has no ${table.name}`);
    return store as Store<Declaration>;
  }

  /** Fills a gap in a pool with its last row. */
  moveRow(table: Table, from: number, to: number): void {
    const store = this.of(table);
    for (const name in table.fields) {
      const { width } = table.fields[name];
      store[name].copyWithin(to * width, from * width, (from + 1) * width);
    }
    this.clearRow(table, from);
  }

  clearRow(table: Table, row: number): void {
    const store = this.of(table);
    for (const name in table.fields) {
      const { width } = table.fields[name];
      store[name].fill(0, row * width, (row + 1) * width);
    }
  }
}
