import type { ComponentChildren, JSX } from 'preact';
import { COALITION, VPA } from '../../components/unit.ts';
import { MatchButtons } from '../archive/match-buttons.tsx';
import { Screen, SideEmblem } from '../parts.tsx';
import { sideName, useText } from '../text.ts';

export const BOTH_SIDES = [COALITION, VPA];

export interface Way {
  readonly label: string;
  readonly take: () => void;
}

interface ResultScreenProps {
  readonly verdict: string;
  readonly lines: readonly string[];
  /** The ways on, of which the first has the focus. */
  readonly ways: readonly Way[];
  readonly onMenu: () => void;
  /** The parts of its table. */
  readonly children: ComponentChildren;
}

/** How a match of any game ended. */
export function ResultScreen({ verdict, lines, ways, onMenu, children }: ResultScreenProps): JSX.Element {
  const [first, ...others] = [...ways, { label: useText().result.menu, take: onMenu }];
  return (
    <Screen class="dimmed result" label={verdict}>
      <div class="panel">
        <header>
          <h2>{verdict}</h2>
          {lines.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </header>
        <table>{children}</table>
        <div class="actions">
          <button class="primary" data-first onClick={first.take}>
            {first.label}
          </button>
          {others.map(({ label, take }) => (
            <button key={label} onClick={take}>
              {label}
            </button>
          ))}
        </div>
        <MatchButtons isOver />
      </div>
    </Screen>
  );
}

export function SideHeadings(): JSX.Element {
  const text = useText();
  return (
    <thead>
      <tr>
        <td />
        {BOTH_SIDES.map((side) => (
          <th key={side} scope="col">
            <SideEmblem side={side} /> {sideName(text, side)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

export function SidesRow({
  label,
  figure,
}: {
  label: string;
  figure: (side: number) => number;
}): JSX.Element {
  return (
    <tr>
      <th scope="row">{label}</th>
      {BOTH_SIDES.map((side) => (
        <td key={side}>{figure(side).toLocaleString()}</td>
      ))}
    </tr>
  );
}
