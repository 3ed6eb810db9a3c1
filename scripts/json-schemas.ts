import { z } from 'zod';
import english from '../content/text.json' with { type: 'json' };
import { arenaSchema } from '../src/schema/arena/arena-data.ts';
import { arenaScenarioSchema, levelSchema } from '../src/schema/arena/levels.ts';
import { manifestSchema } from '../src/schema/assets.ts';
import { contentSchema } from '../src/schema/content-data.ts';
import { mapSchema } from '../src/schema/map.ts';
import { scenarioSchema } from '../src/schema/scenario.ts';
import { COMMON_FIELDS, CONDITION_FIELDS, STRUCTURE } from '../src/schema/tree-nodes.ts';
import { BUILT_IN_LEAVES } from '../src/systems/arena/behaviour.ts';

type Json = z.core.JSONSchema.BaseSchema;

/** A node of a behaviour tree. Its own validator checks one node at a time, from these same fields. */
function describeTree(): z.ZodType {
  const node = z.lazy(() => tree);
  const { tasks, conditions } = BUILT_IN_LEAVES;
  const nodeOf = (type: string, role: string, { child, children, ...fields }: z.ZodRawShape): z.ZodType =>
    z.strictObject({
      ...COMMON_FIELDS,
      type: z.literal(type).describe(role),
      ...fields,
      ...(child && { child: node.describe('The node below it') }),
      ...(children && { children: z.array(node).min(1).describe('The nodes below it, in order') }),
    });
  const tree: z.ZodType = z.union([
    ...Object.entries(STRUCTURE).map(([type, fields]) => nodeOf(type, 'Decides what runs, and when', fields)),
    ...Object.entries(conditions).map(([type, { fields }]) =>
      nodeOf(type, 'A condition', { ...CONDITION_FIELDS, ...fields }),
    ),
    ...Object.entries(tasks).map(([type, { fields }]) => nodeOf(type, 'A task', fields)),
  ]);
  return tree;
}

/** A mod's objects merge with the built-in ones, so they may leave out any field. A list's items may not. */
function makePartial(node: unknown): void {
  if (typeof node !== 'object' || node === null) return;
  const json = node as Json;
  delete json.required;
  // With nothing required, an object may fit several choices.
  if (json.oneOf) json.anyOf = json.oneOf;
  delete json.oneOf;
  [...Object.values(json.properties ?? {}), json.additionalProperties, ...(json.anyOf ?? [])].forEach(
    makePartial,
  );
}

/** A translator is best helped by the phrase that ships. */
function explainPhrases(json: Json, original: string | object): void {
  if (typeof original === 'string') json.description = `In English: ${original}`;
  else
    for (const [key, part] of Object.entries(original)) explainPhrases(json.properties![key] as Json, part);
}

function allowSchemaField(json: Json): void {
  if (json.anyOf) return json.anyOf.forEach(allowSchemaField);
  json.properties = {
    $schema: { type: 'string', description: 'The path of this JSON Schema' },
    ...json.properties,
  };
  if (json.propertyNames) json.propertyNames = { anyOf: [json.propertyNames as Json, { const: '$schema' }] };
}

function convert(name: string, schema: z.ZodType, isPartial: boolean): Json {
  const json: Json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  if (isPartial) makePartial(json);
  if (name === 'text') explainPhrases(json, english);
  allowSchemaField(json);
  return { title: `Echelon: ${name}`, allowComments: true, allowTrailingCommas: true, ...json };
}

/** What the folder `schemas` holds, by path. */
export function jsonSchemas(): Map<string, Json> {
  const { maps, arena, ...files } = contentSchema.shape;
  const { trees, levels, ...arenaFiles } = arenaSchema.shape;
  const partial = [
    ...Object.entries({ ...files, map: mapSchema, manifest: manifestSchema }),
    ...Object.entries({ ...arenaFiles, level: levelSchema }).map(
      ([name, schema]) => [`arena/${name}`, schema] as const,
    ),
  ];
  const whole = {
    scenario: scenarioSchema,
    'arena/scenario': arenaScenarioSchema,
    'arena/tree': describeTree(),
  };
  return new Map([
    ...partial.map(([name, schema]) => [`${name}.json`, convert(name, schema, true)] as const),
    ...Object.entries(whole).map(([name, schema]) => [`${name}.json`, convert(name, schema, false)] as const),
  ]);
}
