import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Life } from '../../components/soldier.ts';
import { ARENA_ACTIONS } from '../../input/actions.ts';
import { marksOnMonsters } from '../../input/monster-marks.ts';
import type { ArenaMatch } from '../../modes/arena/match.ts';
import { FighterHud } from '../../ui/arena/arena-hud.tsx';
import { ARENA_HELP, ArenaResult, Briefing, Slain } from '../../ui/arena/arena-screens.tsx';
import { Parries } from '../../ui/arena/guard.ts';
import { Pause } from '../../ui/screens/pause.tsx';
import type { Shot } from '../../view/camera/shot.ts';
import { FirstPerson } from '../first-person.ts';
import type { Role, Setting } from '../scene.ts';
import { arenaExitsOf } from './exits.ts';

/** Playing Arena: a briefing, one life, and the result. */
export function createFighterRole(setting: Setting<ArenaMatch>): Role {
  const { address, match, session, feed } = setting;
  const { world } = match;
  const phase = signal<'fighting' | 'dying' | 'over'>('fighting');
  const player = new FirstPerson(setting, {
    wantsControls: (): boolean => phase.peek() !== 'over',
    scheme: ARENA_ACTIONS,
    marks: marksOnMonsters(world),
  });
  const parries = new Parries(match);
  const exits = arenaExitsOf(setting);
  const ways = { onResume: player.resume, onLeave: exits.toMenu };
  // The briefing is the pause screen of tick 0.
  if (world.tick === 0 && !address.paused) player.pause();

  function Screens(): JSX.Element {
    if (phase.value === 'over') return <ArenaResult world={world} {...exits} isPlaying />;
    if (session.isHeld.value)
      return world.tick === 0 ? <Briefing world={world} {...ways} /> : <Pause help={ARENA_HELP} {...ways} />;
    if (phase.value === 'dying') return <Slain world={world} />;
    return <FighterHud {...player.hud} world={world} parries={parries} />;
  }

  return {
    ui: <Screens />,
    control: (seconds) => player.control(seconds),
    present(moment: number): Shot {
      const isAlive = world.soldier.life[feed.soldier] === Life.deployed;
      phase.value = match.isOver ? 'over' : isAlive ? 'fighting' : 'dying';
      return player.present(moment);
    },
  };
}
