import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ACTIONS, BANDS, FACINGS } from '../../schema/assets.ts';
import { fill } from '../../schema/text.ts';
import { costOf, type SoldierReport } from '../../view/models/soldiers/report.ts';
import { useText } from '../text.ts';
import { Check, Choice, spaced } from './fields.tsx';
import type { LabModel, LabView } from './lab-state.ts';

const TINTS = [0, 0.3, 0.6, 0.8, 1];

interface PanelProps {
  readonly model: LabModel;
  readonly view: LabView;
  readonly onBattle: () => void;
}

interface SectionProps {
  readonly model: LabModel;
  readonly report: SoldierReport;
}

export function ModelPanel({ model, view: { builtIn, panel }, onBattle }: PanelProps): JSX.Element {
  const { lab } = useText();
  const report = model.report.value;
  const file = model.entry.value.model;
  const onPick = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    if (currentTarget.files?.length) void model.drop([...currentTarget.files]);
    // So that the same file can be picked again once it has changed.
    currentTarget.value = '';
  };
  return (
    <section ref={panel} class="lab-panel" aria-label={lab.title} aria-busy={model.isBusy.value}>
      <div class="lab-scroll">
        <h2>{lab.title}</h2>
        <label class="lab-drop">
          {lab.drop}
          <input type="file" multiple aria-label={lab.choose} onChange={onPick} />
        </label>
        <p role="status">
          <b>{file}</b>
          <br />
          {model.isBusy.value
            ? lab.loading
            : report &&
              fill(lab.summary, {
                kind: report.kind,
                bones: report.bones,
                clips: report.clips.length,
                scale: report.scale,
              })}
        </p>
        {model.faults.value.map((fault) => (
          <p class="lab-fault" role="alert">
            {fault}
          </p>
        ))}
        {report && (
          <>
            <Costs report={report} builtIn={builtIn} />
            {report.advice.map((advice) => (
              <p class="lab-advice">{advice}</p>
            ))}
            <Clips model={model} report={report} />
            <Meshes model={model} report={report} />
            <Fit model={model} report={report} />
            <Fold title={lab.entry} isOpen>
              <pre>{model.manifestText}</pre>
            </Fold>
          </>
        )}
      </div>
      {report && <Exits text={model.manifestText.value} onBattle={onBattle} />}
    </section>
  );
}

function Fold({
  title,
  isOpen,
  children,
}: {
  title: string;
  isOpen?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <details open={isOpen}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

function Costs({ report, builtIn }: Pick<SectionProps, 'report'> & Pick<LabView, 'builtIn'>): JSX.Element {
  const { lab } = useText();
  return (
    <table>
      <tr>
        {[lab.band, lab.triangles, lab.drawCalls, lab.builtIn].map((heading) => (
          <th>{heading}</th>
        ))}
      </tr>
      {BANDS.map((band) => (
        <tr>
          <td>{band}</td>
          <td>{report.bands[band]?.triangles}</td>
          <td>{report.bands[band]?.drawCalls}</td>
          <td>{fill(lab.builtInCost, { ...costOf(builtIn[band]) })}</td>
        </tr>
      ))}
    </table>
  );
}

function Clips({ model, report }: SectionProps): JSX.Element {
  const { lab } = useText();
  return (
    <Fold title={lab.clips} isOpen>
      {ACTIONS.map((action) => (
        <Choice
          label={spaced(action)}
          options={[null, ...report.clips]}
          value={report.actions[action]}
          name={(clip) => clip ?? lab.madeUp}
          onChoose={(clip) => void model.change({ clips: { ...model.entry.value.clips, [action]: clip } })}
        />
      ))}
    </Fold>
  );
}

function Meshes({ model, report }: SectionProps): JSX.Element {
  const { lab } = useText();
  const hidden = report.meshes.filter(({ isHidden }) => isHidden).map(({ name }) => name);
  return (
    <Fold title={lab.meshes} isOpen>
      {report.meshes.map(({ name, triangles, isHidden }) => (
        <Check
          label={`${name} (${triangles})`}
          isOn={!isHidden}
          onSwitch={(isOn) =>
            void model.change({ hide: isOn ? hidden.filter((each) => each !== name) : [...hidden, name] })
          }
        />
      ))}
    </Fold>
  );
}

function Fit({ model, report }: SectionProps): JSX.Element {
  const { lab } = useText();
  const { weapon, tint } = model.entry.value;
  return (
    <Fold title={lab.fit} isOpen>
      <Choice
        label={lab.facing}
        options={FACINGS}
        value={report.facing}
        name={String}
        onChoose={(facing) => void model.change({ facing })}
      />
      <Choice
        label={lab.weapon}
        options={['auto', 'squad', 'own'] as const}
        value={weapon}
        name={(id) => lab.weapons[id]}
        onChoose={(id) => void model.change({ weapon: id })}
      />
      <Choice
        label={lab.tint}
        options={TINTS}
        value={tint}
        name={String}
        onChoose={(share) => void model.change({ tint: share })}
      />
    </Fold>
  );
}

function Exits({ text, onBattle }: { text: string; onBattle: () => void }): JSX.Element {
  const { lab } = useText();
  const [outcome, setOutcome] = useState({ text: '', label: '' });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome({ text, label: lab.copied });
    } catch {
      setOutcome({ text, label: lab.notCopied });
    }
  };
  return (
    <div class="actions">
      <button onClick={() => void copy()}>{outcome.text === text ? outcome.label : lab.copy}</button>
      <button class="primary" onClick={onBattle}>
        {lab.battle}
      </button>
    </div>
  );
}
