import type { JSX } from 'preact';
import { EFFECT_SLOTS, Phase, PHASES, START_UP_STATES } from '../../components/arena.ts';
import { MOST_NODES, NodeKind, Status } from '../../engine/behaviour-tree.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { abilityAt, firstUseOf, hasTag } from '../../rules/arena/abilities.ts';
import { attributeOf, fullValueOf } from '../../rules/arena/attributes.ts';
import { readKey, targetOf } from '../../rules/arena/perception.ts';
import { type ArenaWorld, isArena, monsterTypeOf, spawnerOf } from '../../rules/arena/world.ts';
import { ATTRIBUTES, tagsOf } from '../../schema/arena/abilities.ts';
import { fill, type Text } from '../../schema/text.ts';
import { EntityLink, Fact, type Section, type Subject } from './parts.tsx';

type Words = Text['debugger']['arena'];
type ArenaSubject = Subject & { readonly world: ArenaWorld; readonly words: Words };

const STATUSES = Object.keys(Status) as (keyof typeof Status)[];
const INDENT_PIXELS = 11;

const rounded = (value: number): number => Number(value.toFixed(1));

function sectionOn(
  title: 'tree' | 'blackboard' | 'abilities',
  table: 'active' | 'monster' | 'abilities',
  Body: (subject: ArenaSubject) => JSX.Element,
): Section {
  return {
    title: ({ world }) => world.content.text.debugger.arena[title],
    isFor: ({ world, id }) => isArena(world) && world[table].has[id] === 1,
    Body: ({ world, ...subject }) =>
      isArena(world) ? <Body {...subject} world={world} words={world.content.text.debugger.arena} /> : <></>,
  };
}

function timeUntil({ world, words }: ArenaSubject, tick: number): string {
  return fill(words.seconds, { seconds: secondsIn(Math.max(0, tick - world.tick)).toFixed(1) });
}

/** The running branch is lit. Every other node shows how it last ended. */
function Tree(subject: ArenaSubject): JSX.Element {
  const { world, id, words } = subject;
  const { labels, depth, kind } = monsterTypeOf(world, id).behaviour;
  return (
    <ol class="tree">
      {labels.map((label, node) => {
        const status = STATUSES[world.brain.status[id * MOST_NODES + node]];
        const until = world.brain.memory[id * MOST_NODES + node];
        const isTimed =
          kind[node] === NodeKind.cooldown || (kind[node] === NodeKind.wait && status === 'running');
        return (
          <li key={node} class={status} style={{ marginLeft: `${depth[node] * INDENT_PIXELS}px` }}>
            <span>{label}</span>
            <small>
              {isTimed && until > world.tick
                ? timeUntil(subject, until)
                : status !== 'idle' && words.statuses[status]}
            </small>
          </li>
        );
      })}
    </ol>
  );
}

function Blackboard(subject: ArenaSubject): JSX.Element {
  const { world, id, words } = subject;
  const { lastX, lastZ, lastKnownTick } = world.blackboard;
  const target = targetOf(world, id);
  const known = {
    x: rounded(lastX[id]),
    z: rounded(lastZ[id]),
    seconds: rounded(secondsIn(world.tick - lastKnownTick[id])),
  };
  return (
    <>
      <Fact name={words.spawner}>
        {spawnerOf(world, id).name}, {START_UP_STATES[world.monster.state[id]]}
      </Fact>
      <Fact name={words.target}>
        <EntityLink {...subject} id={target} />
        {target !== NOBODY && fill(words.lastKnown, known)}
      </Fact>
      <Fact name={words.keys}>
        {world.arena.blackboardKeys
          .map((key, place) => `${key} ${rounded(readKey(world, id, place))}`)
          .join(', ')}
      </Fact>
    </>
  );
}

function stateOf(subject: ArenaSubject, use: number): string {
  const { world, words } = subject;
  const { phase, untilTick, readyTick } = world.abilities;
  if (phase[use] !== Phase.idle) return `${PHASES[phase[use]]} ${timeUntil(subject, untilTick[use])}`;
  return readyTick[use] > world.tick
    ? `${words.cooldown} ${timeUntil(subject, readyTick[use])}`
    : words.ready;
}

function Abilities(subject: ArenaSubject): JSX.Element {
  const { world, id, words } = subject;
  const { abilities, effects, arena } = world;
  const uses = Array.from({ length: abilities.count[id] }, (_, slot) => firstUseOf(id) + slot);
  const slots = Array.from({ length: EFFECT_SLOTS }, (_, slot) => id * EFFECT_SLOTS + slot);
  const attributes = ATTRIBUTES.map(
    (name, attribute) =>
      `${name} ${rounded(attributeOf(world, id, attribute))}/${fullValueOf(world, id, attribute)}`,
  );
  const timed = slots
    .filter((slot) => effects.ticksLeft[slot] > 0)
    .map(
      (slot) =>
        `${arena.effects[effects.type[slot]].attribute} ${timeUntil(subject, world.tick + effects.ticksLeft[slot])}`,
    );
  return (
    <>
      <Fact name={words.attributes}>{attributes.join(', ')}</Fact>
      <Fact name={words.tags}>
        {[...tagsOf(arena.abilities)].filter((tag) => hasTag(world, id, tag)).join(', ') || '–'}
      </Fact>
      <Fact name={words.effects}>{timed.join(', ') || '–'}</Fact>
      <table>
        {uses.map((use) => (
          <tr key={use} class={abilities.phase[use] === Phase.idle ? undefined : 'chosen'}>
            <td>{abilityAt(world, use).tag}</td>
            <td>{stateOf(subject, use)}</td>
          </tr>
        ))}
      </table>
    </>
  );
}

export const MONSTER_SECTIONS: readonly Section[] = [
  sectionOn('blackboard', 'monster', Blackboard),
  sectionOn('abilities', 'abilities', Abilities),
  sectionOn('tree', 'active', Tree),
];
