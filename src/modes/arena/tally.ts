import type { BattleEvent } from '../../components/events.ts';
import { DeathCause } from '../../components/soldier.ts';
import { secondsIn } from '../../engine/time.ts';
import { isInLineOfSight } from '../../rules/arena/fighters.ts';
import { monsterTypeOf } from '../../rules/arena/world.ts';
import { playerOf } from '../../rules/player/presence.ts';
import type { Tally } from '../../schema/tally.ts';
import type { Tallier } from '../mode.ts';
import type { ArenaMatch } from './match.ts';

export function startTally(match: ArenaMatch): Tallier {
  const { world } = match;
  const { arena, soldier } = world;
  const player = playerOf(world);
  const types = [...new Set(arena.spawners.map(({ type }) => type.id))];
  const monsters = Object.fromEntries(
    types.map((id) => [id, { damageToPlayer: 0, killedPlayer: 0, losses: 0 }]),
  );
  const waves = arena.waves.map(() => ({ seconds: 0, damageToPlayer: 0, killedPlayer: 0 }));
  const abilities = Object.fromEntries(arena.abilities.map(({ id }) => [id, { uses: 0 }]));
  const contactSeconds: number[] = [];

  match.listen(({ type, subject, object, detail, amount }: BattleEvent) => {
    const attacker = world.monster.has[object] ? [monsters[monsterTypeOf(world, object).id]] : [];
    const blamed = [waves[world.waves.current[0]], ...attacker];
    if (type === 'ability') abilities[arena.abilities[detail].id].uses++;
    if (type === 'destroyed' && world.monster.has[subject])
      monsters[monsterTypeOf(world, subject).id].losses++;
    if (type === 'playerHurt') for (const row of blamed) row.damageToPlayer += amount;
    if (type === 'playerDied') for (const row of blamed) row.killedPlayer++;
  });

  function look(): void {
    waves[world.waves.current[0]].seconds++;
    const isInSight = (id: number): boolean => isInLineOfSight(world, player, id);
    if (contactSeconds.length === 0 && world.lists.active.toArray().some(isInSight))
      contactSeconds.push(secondsIn(world.tick));
  }

  function finish(): Tally {
    const [kills, deaths] = [soldier.kills[player], soldier.deaths[player]];
    return {
      figures: {
        waveReached: world.waves.current[0] + 1,
        fellInPit: Number(deaths > 0 && soldier.deathCause[player] === DeathCause.fell),
      },
      tables: {
        waves: Object.fromEntries(waves.map((row, i) => [`wave${i + 1}`, row])),
        monsters,
        abilities,
      },
      ...(arena.style && { player: { contactSeconds, kills, deaths } }),
    };
  }

  return { look, finish };
}
