import type { JSX } from 'preact';
import { DEATH_CAUSES } from '../../components/soldier.ts';
import { secondsIn } from '../../engine/time.ts';
import { Winner } from '../../rules/arena/progress.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { playerOf } from '../../rules/player/presence.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import { fill, type Text } from '../../schema/text.ts';
import { type Deed, Keys } from '../keys.tsx';
import { Screen } from '../parts.tsx';
import { type Help, SOLDIER_HELP, SPECTATOR_HELP } from '../screens/controls-help.tsx';
import { ResultScreen } from '../screens/result-screen.tsx';
import { clockTime, useText } from '../text.ts';
import { waveNumberOf } from './banners.tsx';
import { bossesOf, shareOf } from './readings.ts';

const { move, look, fire, aim, reload, sprint, crouch, jump, kit } = SOLDIER_HELP;
export const ARENA_HELP: Help = {
  move,
  look,
  fire,
  aim,
  dodge: ['dodge'],
  block: ['block'],
  crouch,
  jump,
  reload,
  sprint,
  kit,
};

const { fly, height, follow, holdTime, speed, menu } = SPECTATOR_HELP;
export const ONLOOKER_HELP: Help = { fly, look: ['drag'], height, follow, holdTime, speed, menu };

const LESSON_KEYS: Readonly<Record<keyof Text['arena']['lessons'], readonly Deed[]>> = {
  melee: ['dodge'],
  bolts: ['block'],
  column: ['left', 'right'],
  sweep: ['crouch'],
  pits: [],
};

export interface ArenaExits {
  readonly toMenu: () => void;
  readonly again: () => void;
  /** From the start of the wave that was lost. */
  readonly retry: () => void;
}

interface BriefingProps {
  readonly world: ArenaWorld;
  readonly onResume: () => void;
  readonly onLeave: () => void;
}

export function Briefing({ world, onResume, onLeave }: BriefingProps): JSX.Element {
  const { arena, result } = useText();
  return (
    <Screen class="lessons" label={world.arena.levelName} onEscape={onResume}>
      <div class="panel">
        <h2>{world.arena.levelName}</h2>
        <p>{arena.briefing}</p>
        <dl class="controls">
          {(Object.keys(LESSON_KEYS) as (keyof typeof LESSON_KEYS)[]).map((lesson) => (
            <div key={lesson}>
              <dt>{arena.lessons[lesson]}</dt>
              <dd>
                <Keys actions={LESSON_KEYS[lesson]} />
              </dd>
            </div>
          ))}
        </dl>
        <div class="actions">
          <button class="primary" data-first onClick={onResume}>
            {arena.begin}
          </button>
          <button onClick={onLeave}>{result.menu}</button>
        </div>
      </div>
    </Screen>
  );
}

export function Slain({ world }: { world: ArenaWorld }): JSX.Element {
  const { arena, death } = useText();
  const player = playerOf(world);
  const cause = DEATH_CAUSES[world.soldier.deathCause[player]];
  const killer = world.entities.resolve(world.soldier.killer[player]);
  const monster = world.monster.has[killer] ? monsterTypeOf(world, killer).name : '';
  return (
    <div class="hud death">
      <div class="hurt" />
      <div class="epitaph" role="alert">
        <h3>{monster ? arena.slain : death.heading}</h3>
        <h2>{cause === 'shot' ? monster : death[cause]}</h2>
      </div>
    </div>
  );
}

interface ResultProps extends ArenaExits {
  readonly world: ArenaWorld;
  readonly isPlaying?: boolean;
}

export function ArenaResult({ world, isPlaying, toMenu, again, retry }: ResultProps): JSX.Element {
  const text = useText();
  const { arena, result, settings } = text;
  const isWon = world.outcome.winner[0] === Winner.player;
  const canRetry = isPlaying && !isWon && world.waves.current[0] > 0;
  const rows = [
    [arena.reached, waveNumberOf(world, text)],
    [arena.kills, world.soldier.kills[playerOf(world)]],
    ...bossesOf(world).map((id) => [
      fill(arena.bossLeft, { name: monsterTypeOf(world, id).name }),
      fill(settings.percent, { percent: Math.ceil(shareOf(world, id, Attribute.health) * 100) }),
    ]),
    [text.menu.difficulty, text.difficulties[world.setup.difficulty]],
  ];
  const retrying = [
    { label: arena.retry, take: retry },
    { label: arena.restart, take: again },
  ];
  return (
    <ResultScreen
      verdict={isWon ? result.victory : result.defeat}
      lines={[fill(isWon ? arena.won : arena.lost, { time: clockTime(secondsIn(world.tick)) })]}
      ways={canRetry ? retrying : [{ label: isPlaying ? result.playAgain : result.watchAgain, take: again }]}
      onMenu={toMenu}
    >
      <tbody class="standing">
        {rows.map(([label, figure]) => (
          <tr>
            <th scope="row">{label}</th>
            <td>{figure}</td>
          </tr>
        ))}
      </tbody>
    </ResultScreen>
  );
}
