import type { AbstractEngine } from '@babylonjs/core/Engines/abstractEngine.js';
import { secondsIn } from '../../engine/time.ts';
import type { ArenaMatch } from '../../modes/arena/match.ts';
import type { BattleView } from '../battle-view.ts';
import { createEffects } from '../effects/effects.ts';
import { createDropped } from '../first-person/dropped.ts';
import { createFirstPerson } from '../first-person/first-person.ts';
import { createNoiseTexture } from '../kit/textures.ts';
import { Puppets } from '../puppets/puppets.ts';
import { createSky } from '../sky/sky.ts';
import { type Look, Stage } from '../stage.ts';
import { createCourt } from './court.ts';
import { Monsters } from './monsters.ts';
import { createSkyline } from './skyline.ts';
import { Spells } from './spells.ts';

/** The whole picture of a fight in the Arena. It is always dusk there, so that magic shows. */
export function createArenaView(engine: AbstractEngine, match: ArenaMatch, look: Look): BattleView {
  const { world } = match;
  const stage = new Stage(engine, { ...look, timeOfDay: 'dusk' });
  const { systems } = stage;
  const noise = createNoiseTexture(stage);
  const clock = { seconds: 0 };
  // Surfaces are drawn in the order they are made, so what covers comes before what is covered.
  const monsters = new Monsters(stage, world);
  const player = new Puppets(stage, world);
  const dropped = createDropped(stage, world);
  createCourt(stage, world.arena.platform, noise);
  createSkyline(stage, world.field.size * 0.7, noise, clock);
  createSky(stage, noise, clock);
  const spells = new Spells(stage, world);
  let effects = createEffects(stage, world);
  const firstPerson = createFirstPerson(stage, world);
  const stopListening = match.listen((event) => {
    effects.onEvent(event);
    spells.onEvent(event);
  });

  return {
    stage,
    update(shot, moment): void {
      stage.placeCamera(shot);
      clock.seconds = secondsIn(moment);
      systems.run('monsters', () => monsters.update(moment));
      systems.run('puppets', () => player.update(moment));
      systems.run('spells', () => spells.update(moment));
      systems.run('dropped', () => dropped.update(moment));
      systems.run('effects', () => effects.update(moment));
      systems.run('firstPerson', () => firstPerson.update(moment, shot.isFirstPerson, shot.bobs));
    },
    useAssets: ({ manifest, soldiers }) => player.recast(manifest, soldiers),
    forget(): void {
      spells.forget();
      effects.dispose();
      effects = createEffects(stage, world);
    },
    draw: () => stage.draw(),
    stats: () => ({ ...stage.lastFrame, puppets: { ...player.counts } }),
    dispose(): void {
      stopListening();
      for (const part of [firstPerson, effects, dropped, player, stage]) part.dispose();
    },
  };
}
