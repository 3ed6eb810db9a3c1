import type { JSX } from 'preact';
import { standingOf } from '../../rules/theatre/evaluation.ts';
import { TASK_KINDS } from '../../schema/generals.ts';
import { fill } from '../../schema/text.ts';
import { SideEmblem } from '../parts.tsx';
import { useText } from '../text.ts';
import { type Table, watch } from './table.ts';

const BEST_CHOICES = 2;

const signed = (figure: number): string =>
  (Math.round(figure) + 0).toLocaleString(undefined, { signDisplay: 'exceptZero' });

function Row({ label, children }: { label: string; children: (string | false)[] }): JSX.Element | null {
  const items = children.filter(Boolean);
  if (items.length === 0) return null;
  return (
    <div>
      <dt>{label}</dt>
      <dd>{items.join(' · ')}</dd>
    </div>
  );
}

/** What an AI made of its latest turn. */
export function Thoughts({ table, side }: { table: Table; side: number }): JSX.Element | null {
  const { theatre } = useText();
  const words = theatre.thoughts;
  const world = watch(table);
  const thoughts = table.plans[side]?.thoughts;
  if (!thoughts) return null;
  const { stance, baseThreat, tasks, choices, nodes } = thoughts;
  const { weights } = world.content.generals.evaluation;
  const standing = standingOf(world, side);
  const parts = Object.keys(weights) as (keyof typeof weights)[];
  const isLaidOver = table.influenceOf.value === side;
  const countOf = (kind: string): number => tasks.filter((task) => task.kind === kind).length;
  const best = choices.toSorted((a, b) => b.score - a.score).slice(0, BEST_CHOICES);
  return (
    <section class={`thoughts side-${side} ${world.turn.side[0] === side ? 'to-move' : ''}`}>
      <header>
        <h3>
          <SideEmblem side={side} /> {words.stances[stance]}
        </h3>
        <small>
          {fill(words.baseThreat, { threat: Math.round(baseThreat) })}
          {nodes > 0 && ` · ${fill(words.nodes, { nodes: nodes.toLocaleString() })}`}
        </small>
        <button
          aria-pressed={isLaidOver}
          onClick={() => (table.influenceOf.value = isLaidOver ? undefined : side)}
        >
          {words.influence}
        </button>
      </header>
      <dl>
        <Row label={words.lead}>
          {parts.map((part) => `${words.parts[part]} ${signed(standing[part] * weights[part])}`)}
        </Row>
        <Row label={words.tasks}>
          {TASK_KINDS.map((kind) => countOf(kind) > 0 && `${words.kinds[kind]} ×${countOf(kind)}`)}
        </Row>
        <Row label={words.scores}>
          {best.map(
            ({ unit, kind, score }) =>
              `${fill(words.deeds[kind], { unit: world.content.theatre.units[unit].name })} ${signed(score)}`,
          )}
        </Row>
      </dl>
    </section>
  );
}
