import type { JSX } from 'preact';
import { ACTIONS, CARRIED_WEAPONS } from '../../schema/assets.ts';
import { SIDES } from '../../schema/fields.ts';
import { fill } from '../../schema/text.ts';
import { CROWD_SIZE } from '../../view/models/exhibition.ts';
import { useText } from '../text.ts';
import { Check, Choice, spaced } from './fields.tsx';
import './lab.css';
import type { LabModel, LabView } from './lab-state.ts';
import { ModelPanel } from './model-panel.tsx';

interface LabProps {
  readonly model: LabModel;
  readonly view: LabView;
  readonly onBattle: () => void;
}

export function LabScreen({ model, view, onBattle }: LabProps): JSX.Element {
  return (
    <div class="lab">
      <Labels view={view} />
      <ModelPanel model={model} view={view} onBattle={onBattle} />
      <div class="lab-controls">
        <Caption model={model} view={view} />
        <ShowingControls view={view} />
      </div>
    </div>
  );
}

function Labels({ view }: Pick<LabProps, 'view'>): JSX.Element {
  const { lab } = useText();
  const labels = view.showing.value.showsCrowd ? [] : view.labels.value;
  return (
    <>
      {labels.map((label) => (
        <button
          class="lab-label"
          style={{ left: `calc(50% + ${label.right}vh)`, top: `calc(50% - ${label.up}vh)` }}
          onClick={() => view.lookCloser(label)}
        >
          <b>{label.stand.band}</b>
          {label.stand.isBuiltIn ? lab.builtIn : lab.model}
        </button>
      ))}
    </>
  );
}

function Caption({ model, view }: Omit<LabProps, 'onBattle'>): JSX.Element {
  const { lab } = useText();
  const cost = model.report.value?.bands.near;
  if (!cost || !view.showing.value.showsCrowd) return <p>{lab.hint}</p>;
  const figures = {
    soldiers: CROWD_SIZE.toLocaleString('en'),
    triangles: (cost.triangles * CROWD_SIZE).toLocaleString('en'),
    drawCalls: cost.drawCalls,
    frames: view.framesPerSecond.value,
  };
  return <p>{fill(lab.crowdCost, figures)}</p>;
}

function ShowingControls({ view }: Pick<LabProps, 'view'>): JSX.Element {
  const { lab, sides } = useText();
  const { action, side, weapon, showsCapsule, showsCrowd } = view.showing.value;
  return (
    <>
      <div role="radiogroup" aria-label={lab.action}>
        {ACTIONS.map((each) => (
          <label class="option" key={each}>
            <input
              type="radio"
              name="action"
              checked={each === action}
              onChange={() => view.show({ action: each })}
            />
            {spaced(each)}
          </label>
        ))}
      </div>
      <div>
        <Choice
          label={lab.side}
          options={SIDES}
          value={SIDES[side]}
          name={(id) => sides[id]}
          onChoose={(id) => view.show({ side: SIDES.indexOf(id) })}
        />
        <Choice
          label={lab.squad}
          options={CARRIED_WEAPONS}
          value={CARRIED_WEAPONS[weapon]}
          name={spaced}
          onChoose={(id) => view.show({ weapon: CARRIED_WEAPONS.indexOf(id) })}
        />
        <Check
          label={lab.capsule}
          isOn={showsCapsule}
          onSwitch={(isOn) => view.show({ showsCapsule: isOn })}
        />
        <Check label={lab.crowd} isOn={showsCrowd} onSwitch={(isOn) => view.show({ showsCrowd: isOn })} />
      </div>
    </>
  );
}
