import air from '../../content/air.json' with { type: 'json' };
import camera from '../../content/camera.json' with { type: 'json' };
import awareness from '../../content/awareness.json' with { type: 'json' };
import classes from '../../content/classes.json' with { type: 'json' };
import combat from '../../content/combat.json' with { type: 'json' };
import commander from '../../content/commander.json' with { type: 'json' };
import controls from '../../content/controls.json' with { type: 'json' };
import crew from '../../content/crew.json' with { type: 'json' };
import danger from '../../content/danger.json' with { type: 'json' };
import difficulties from '../../content/difficulties.json' with { type: 'json' };
import equipment from '../../content/equipment.json' with { type: 'json' };
import generals from '../../content/generals.json' with { type: 'json' };
import ground from '../../content/ground.json' with { type: 'json' };
import guns from '../../content/guns.json' with { type: 'json' };
import front from '../../content/maps/front.json' with { type: 'json' };
import ridge from '../../content/maps/ridge.json' with { type: 'json' };
import valley from '../../content/maps/valley.json' with { type: 'json' };
import match from '../../content/match.json' with { type: 'json' };
import modes from '../../content/modes.json' with { type: 'json' };
import movement from '../../content/movement.json' with { type: 'json' };
import platoon from '../../content/platoon.json' with { type: 'json' };
import players from '../../content/players.json' with { type: 'json' };
import projectiles from '../../content/projectiles.json' with { type: 'json' };
import rosters from '../../content/rosters.json' with { type: 'json' };
import score from '../../content/score.json' with { type: 'json' };
import support from '../../content/support.json' with { type: 'json' };
import text from '../../content/text.json' with { type: 'json' };
import soldier from '../../content/soldier.json' with { type: 'json' };
import sound from '../../content/sound.json' with { type: 'json' };
import strategist from '../../content/strategist.json' with { type: 'json' };
import theatre from '../../content/theatre.json' with { type: 'json' };
import units from '../../content/units.json' with { type: 'json' };
import weapons from '../../content/weapons.json' with { type: 'json' };
import { ARENA_CONTENT } from './arena/built-in.ts';

/** The content folder as it ships, not yet validated. */
export const BUILT_IN_CONTENT: Readonly<Record<string, unknown>> = {
  air,
  arena: ARENA_CONTENT,
  camera,
  controls,
  awareness,
  classes,
  combat,
  commander,
  crew,
  danger,
  difficulties,
  equipment,
  generals,
  ground,
  guns,
  maps: { ridge, valley, front },
  match,
  modes,
  movement,
  platoon,
  players,
  projectiles,
  rosters,
  score,
  soldier,
  sound,
  support,
  text,
  strategist,
  theatre,
  units,
  weapons,
};
