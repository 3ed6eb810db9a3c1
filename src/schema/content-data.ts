import { z } from 'zod';
import { airSchema } from './air.ts';
import { cameraSchema } from './camera.ts';
import { controlsSchema } from './controls.ts';
import { crewSchema } from './crew.ts';
import { commanderSchema, platoonSchema, strategistSchema } from './doctrine.ts';
import { equipmentSchema } from './equipment.ts';
import { DIFFICULTIES, expectKnown } from './fields.ts';
import { combatSchema, movementSchema } from './fighting.ts';
import { generalsSchema } from './generals.ts';
import { groundSchema } from './ground.ts';
import { mapSchema } from './map.ts';
import { difficultySchema, matchSchema, modeSchema, rosterSchema } from './match-rules.ts';
import { scoreSchema, supportSchema } from './support.ts';
import { playersSchema } from './players.ts';
import { textSchema } from './text.ts';
import { classSchema, gunSchema, projectileSchema } from './soldier-arms.ts';
import { awarenessSchema, dangerSchema, soldierSchema } from './soldier.ts';
import { soundSchema } from './sound.ts';
import { BOARD_MODELS, theatreSchema } from './theatre.ts';
import { unitSchema, weaponSchema } from './units.ts';

/** A component holds an entry's index in one byte. Projectiles share theirs with Arena's abilities. */
function tableOf<Entry extends z.ZodType>(entry: Entry, most = 255): z.ZodRecord<z.ZodString, Entry> {
  return z
    .record(z.string(), entry)
    .refine((table) => Object.keys(table).length <= most, `has more than ${most} entries`);
}

/** The content folder as one tree: `modes.quick.tickets` is `quick.tickets` in modes.json. */
const filesSchema = z.strictObject({
  air: airSchema,
  arena: z.looseObject({}).describe('Checked as Arena loads, by arena/bestiary.ts'),
  camera: cameraSchema,
  controls: controlsSchema,
  awareness: awarenessSchema,
  classes: tableOf(classSchema).refine(
    (classes) => Object.keys(classes).length > 0,
    'needs at least one class',
  ),
  combat: combatSchema,
  commander: commanderSchema,
  crew: crewSchema,
  danger: dangerSchema,
  difficulties: z.record(z.enum(DIFFICULTIES), difficultySchema),
  equipment: tableOf(equipmentSchema),
  generals: generalsSchema,
  ground: groundSchema,
  guns: tableOf(gunSchema),
  maps: z.record(z.string(), mapSchema),
  match: matchSchema,
  modes: z.record(z.string(), modeSchema),
  movement: movementSchema,
  platoon: platoonSchema,
  players: playersSchema,
  projectiles: tableOf(projectileSchema, 64),
  rosters: z.record(z.string(), rosterSchema),
  text: textSchema,
  score: scoreSchema,
  soldier: soldierSchema,
  sound: soundSchema,
  support: supportSchema,
  strategist: strategistSchema,
  theatre: theatreSchema,
  units: tableOf(unitSchema),
  weapons: tableOf(weaponSchema),
});

export type ContentData = z.output<typeof filesSchema>;

function checkReferences(data: ContentData, context: z.RefinementCtx): void {
  const expect = (kind: string, known: object, name: string, ...path: PropertyKey[]): void => {
    expectKnown(context, kind, known, name, path);
  };
  const expectUnit = (name: string, ...path: PropertyKey[]): void =>
    expect('unit type', data.units, name, ...path);

  for (const [id, unit] of Object.entries(data.units)) {
    unit.weapons.forEach((name, i) => expect('weapon', data.weapons, name, 'units', id, 'weapons', i));
  }
  for (const [id, roster] of Object.entries(data.rosters)) {
    for (const name of Object.keys(roster)) expectUnit(name, 'rosters', id, name);
  }
  for (const [id, mode] of Object.entries(data.modes)) {
    expect('roster', data.rosters, mode.roster, 'modes', id, 'roster');
    expect('map', data.maps, mode.map, 'modes', id, 'map');
    if (mode.largeMap) expect('map', data.maps, mode.largeMap.map, 'modes', id, 'largeMap', 'map');
    for (const name of Object.keys(mode.handicap)) expectUnit(name, 'modes', id, 'handicap', name);
    mode.available?.forEach((name, i) => expectUnit(name, 'modes', id, 'available', i));
  }
  for (const [id, { gun, equipment }] of Object.entries(data.classes)) {
    expect('gun', data.guns, gun, 'classes', id, 'gun');
    equipment.forEach((name, i) => expect('equipment', data.equipment, name, 'classes', id, 'equipment', i));
  }
  for (const [id, item] of Object.entries(data.equipment)) {
    if (item.kind === 'launcher')
      expect('projectile', data.projectiles, item.projectile, 'equipment', id, 'projectile');
    if (item.kind === 'designator')
      item.calls.forEach((name, i) => expectUnit(name, 'equipment', id, 'calls', i));
  }
  for (const [foe, name] of Object.entries(data.players.classAgainst))
    expect('class', data.classes, name, 'players', 'classAgainst', foe);
  const voiced = { ...data.weapons, ...data.guns, ...data.equipment, ...data.projectiles, ...data.units };
  for (const name of Object.keys(data.sound.voices))
    expect('weapon or unit', voiced, name, 'sound', 'voices', name);
  for (const [id, { projectile }] of Object.entries(data.guns)) {
    expect('projectile', data.projectiles, projectile, 'guns', id, 'projectile');
  }
  for (const name of Object.keys(data.danger.smallArms)) {
    expect('weapon', data.weapons, name, 'danger', 'smallArms', name);
  }
  for (const [id, { projectile }] of Object.entries(data.crew.armaments))
    expect('projectile', data.projectiles, projectile, 'crew', 'armaments', id, 'projectile');
  for (const [id, { armaments }] of Object.entries(data.crew.vehicles)) {
    expectUnit(id, 'crew', 'vehicles', id);
    armaments.forEach((name, i) =>
      expect('armament', data.crew.armaments, name, 'crew', 'vehicles', id, 'armaments', i),
    );
  }
  expectUnit(data.crew.spares.type, 'crew', 'spares', 'type');
  data.crew.detection.jet.radars.forEach((name, i) =>
    expectUnit(name, 'crew', 'detection', 'jet', 'radars', i),
  );
  data.crew.detection.rivals.types.forEach((name, i) =>
    expectUnit(name, 'crew', 'detection', 'rivals', 'types', i),
  );
  for (const [key, name] of Object.entries(data.theatre.battle.classes))
    expect('class', data.classes, name, 'theatre', 'battle', 'classes', key);
  for (const [id, { model, fields }] of Object.entries(data.theatre.units)) {
    if (!BOARD_MODELS.some((own) => own === model)) expectUnit(model, 'theatre', 'units', id, 'model');
    fields.forEach((name, i) => expectUnit(name, 'theatre', 'units', id, 'fields', i));
  }
  data.platoon.vehicleOrder.forEach((name, i) => expectUnit(name, 'platoon', 'vehicleOrder', i));
}

export const contentSchema = filesSchema.superRefine(checkReferences);
