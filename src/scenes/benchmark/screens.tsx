import type { JSX } from 'preact';
import { fill } from '../../schema/text.ts';
import { Meter, Screen } from '../../ui/parts.tsx';
import { Loading } from '../../ui/screens/notices.tsx';
import { useText } from '../../ui/text.ts';
import type { BenchmarkResult } from './timings.ts';

const ROWS = ['frame', 'simulation', 'drawing'] as const;
const COLUMNS = ['median', 'p95', 'p99', 'worst'] as const;

export function Progress({ stage, share }: { stage: 'meeting' | 'flying'; share: number }): JSX.Element {
  const task = useText().benchmark[stage];
  if (stage === 'meeting') return <Loading share={share} task={task} />;
  return (
    <div class="prompts">
      <div class="prompt objective">
        {task}
        <Meter share={share} />
      </div>
    </div>
  );
}

export function Results({ result, onMenu }: { result: BenchmarkResult; onMenu: () => void }): JSX.Element {
  const { benchmark: words, faults } = useText();
  const { frame, simulation, drawing, ...figures } = result;
  const spreads = { frame, simulation, drawing };
  const heading = fill(words.rate, { rate: result.framesPerSecond.toFixed(1) });
  return (
    <Screen class="dimmed result" label={heading}>
      <div class="panel">
        <h2>{heading}</h2>
        <p>{fill(words.device, figures)}</p>
        <table>
          <tr>
            <td>{words.milliseconds}</td>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {words[column]}
              </th>
            ))}
          </tr>
          {ROWS.map((row) => (
            <tr key={row}>
              <th scope="row">{words[row]}</th>
              {COLUMNS.map((column) => (
                <td key={column}>{spreads[row][column].toFixed(1)}</td>
              ))}
            </tr>
          ))}
        </table>
        <p>{fill(words.load, figures)}</p>
        <div class="actions">
          <button class="primary" data-first onClick={onMenu}>
            {faults.toMenu}
          </button>
        </div>
      </div>
    </Screen>
  );
}
