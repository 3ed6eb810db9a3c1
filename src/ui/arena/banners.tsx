import type { JSX } from 'preact';
import { enemiesAlive, enemiesToCome, isStaged } from '../../rules/arena/progress.ts';
import { type ArenaWorld, monsterTypeOf } from '../../rules/arena/world.ts';
import { Attribute } from '../../schema/arena/abilities.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { Feed } from '../feed.ts';
import { type Deed, Keys } from '../keys.tsx';
import { Meter } from '../parts.tsx';
import { useText } from '../text.ts';
import { type Answer, answerDue, bossesOf, shareOf } from './readings.ts';

const ANSWER_KEYS: Readonly<Record<Answer['id'], readonly Deed[]>> = {
  melee: ['dodge'],
  projectile: ['dodge'],
  column: ['left', 'right'],
  sweep: ['crouch'],
  open: [],
};
const MOST_BOSS_BARS = 3;

export interface Watched {
  readonly world: ArenaWorld;
  readonly feed: Feed;
}

export function waveNumberOf({ waves, arena }: ArenaWorld, text: Text): string {
  return fill(text.arena.wave, { wave: waves.current[0] + 1, waves: arena.waves.length });
}

function BossBar({ world, id }: { world: ArenaWorld; id: number }): JSX.Element {
  const { hud, arena } = useText();
  const { name, attributes } = monsterTypeOf(world, id);
  const bar = (label: string, kind: 'health' | 'mana'): JSX.Element => {
    const share = shareOf(world, id, Attribute[kind]);
    return (
      <div class={kind} role="meter" aria-label={`${name}: ${label}`} aria-valuenow={Math.ceil(share * 100)}>
        <Meter share={share} />
      </div>
    );
  };
  return (
    <div class="boss-bar">
      <h3>{name}</h3>
      {bar(hud.health, 'health')}
      {attributes.mana > 0 && bar(arena.mana, 'mana')}
    </div>
  );
}

/** Along the top: the wave, or its bosses; and under that, the next wave's name or the answer to an attack. */
export function Banners({ world, feed, showsKeys }: Watched & { showsKeys?: boolean }): JSX.Element {
  const text = useText();
  const { waves, arena } = world;
  feed.watch();
  const bosses = bossesOf(world).slice(0, MOST_BOSS_BARS);
  const answer = answerDue(world);
  const isBreak = waves.clock[0] < 0;
  const hasFought = waves.current[0] + 1 > (arena.scenario?.firstWave ?? 1);
  return (
    <div class="banners">
      {bosses.map((id) => (
        <BossBar key={id} world={world} id={id} />
      ))}
      {bosses.length === 0 && !isBreak && !isStaged(world) && (
        <p class="prompt wave-line">
          <b>{waveNumberOf(world, text)}</b>
          {fill(text.arena.enemiesLeft, { count: enemiesAlive(world) + enemiesToCome(world) })}
        </p>
      )}
      {isBreak && (
        <div class="wave-title" role="status">
          <h3>{waveNumberOf(world, text)}</h3>
          <h2>{arena.waves[waves.current[0]].name}</h2>
          {hasFought && <p>{text.arena.restored}</p>}
        </div>
      )}
      {answer && (
        <div class="prompt answer" role="alert" style={{ color: answer.colour }}>
          {showsKeys && <Keys actions={ANSWER_KEYS[answer.id]} />} {text.arena.answers[answer.id]}
          <Meter share={answer.shareLeft} />
        </div>
      )}
    </div>
  );
}
