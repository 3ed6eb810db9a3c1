import type { JSX } from 'preact';
import { PLATOON_PLACES } from '../../components/platoon.ts';
import { NOBODY } from '../../engine/entities.ts';
import { secondsIn } from '../../engine/time.ts';
import { UTILITY_TERMS } from '../../rules/utility.ts';
import { fill } from '../../schema/text.ts';
import { EntityLink, Fact, type Section, type Subject } from './parts.tsx';
import { candidatesOf, describeOrder, describeState, platoonOf, utilitiesOf } from './reasons.ts';

const TERM_NAMES = Object.keys(UTILITY_TERMS) as (keyof typeof UTILITY_TERMS)[];

function Headings({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th scope="col">{name}</th>
        ))}
      </tr>
    </thead>
  );
}

/** What keeps a unit that has a target from shooting it, if anything stored does. */
function restraintOf({ world: { weapon, tick, content }, id }: Subject): string | undefined {
  const text = content.text.debugger;
  if (weapon.holdsFire[id]) return text.holdsFire;
  if (weapon.target[id] === NOBODY || tick >= weapon.firstShotTick[id]) return undefined;
  return fill(text.reacting, { seconds: secondsIn(weapon.firstShotTick[id] - tick).toFixed(2) });
}

export const TARGETS: Section = {
  title: ({ world }) => world.content.text.debugger.targets,
  isFor: ({ world, id }) => world.weapon.has[id] === 1 && world.lists.fielded.has[id] === 1,
  Body(subject) {
    const text = subject.world.content.text.debugger;
    const candidates = candidatesOf(subject.world, subject.id);
    if (candidates.length === 0) return <p>{text.noCandidates}</p>;
    return (
      <>
        <table>
          <Headings names={[text.candidate, 'm', text.priority, text.verdict]} />
          {candidates.map(({ id, verdict, metres, priority }) => (
            <tr class={verdict === 'chosen' ? 'chosen' : undefined}>
              <td>
                <EntityLink {...subject} id={id} />
              </td>
              <td>{Math.round(metres)}</td>
              <td>{priority !== undefined && (priority * 1000).toFixed(1)}</td>
              <td>{text.verdicts[verdict]}</td>
            </tr>
          ))}
        </table>
        <p>{restraintOf(subject) ?? text.priorityHint}</p>
      </>
    );
  },
};

export const PLATOON: Section = {
  title: ({ world }) => world.content.text.debugger.platoon,
  isFor: ({ world, id }) => platoonOf(world, id) !== NOBODY,
  Body(subject) {
    const { world } = subject;
    const text = world.content.text.debugger;
    const id = platoonOf(world, subject.id);
    const members = [...world.platoon.members.subarray(id * PLATOON_PLACES, (id + 1) * PLATOON_PLACES)]
      .map((ref) => world.entities.resolve(ref))
      .filter((member) => member !== NOBODY);
    const other = world.entities.resolve(world.order.subject[id]);
    return (
      <>
        {world.lists.groundPlatoons.has[id] === 1 && (
          <Fact name={text.state}>{describeState(world, id)}</Fact>
        )}
        <Fact name={text.order}>
          {describeOrder(world, id)}
          {other !== NOBODY && <EntityLink {...subject} id={other} />}
        </Fact>
        <Fact name={text.members}>
          {[id, ...members].map((member) => (
            <EntityLink {...subject} id={member} />
          ))}
        </Fact>
      </>
    );
  },
};

export const UTILITY: Section = {
  title: ({ world }) => world.content.text.debugger.utility,
  isFor: ({ world, id }) =>
    world.field.points.length > 0 && world.lists.groundPlatoons.has[platoonOf(world, id)] === 1,
  Body({ world, id }) {
    const text = world.content.text.debugger;
    const terms = TERM_NAMES.map((name) => text.terms[name]);
    return (
      <>
        <table>
          <Headings names={[text.point, ...terms, text.total, text.sent]} />
          {utilitiesOf(world, platoonOf(world, id)).map(({ point, terms, total, sent, isObjective }) => (
            <tr class={isObjective ? 'chosen' : undefined}>
              <td>{point}</td>
              {[...terms, total].map((value) => (
                <td>{value.toFixed(2)}</td>
              ))}
              <td>{sent.toFixed(1)}</td>
            </tr>
          ))}
        </table>
        <p>{fill(text.utilityHint, { gain: world.content.commander.leastGain })}</p>
      </>
    );
  },
};
