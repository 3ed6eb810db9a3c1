import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useText } from './text.ts';

/** What is wrong with the user's models, over whatever scene is running. */
export function AssetFaults({ faults }: { faults: Signal<readonly string[]> }): JSX.Element | null {
  const { assets } = useText();
  if (faults.value.length === 0) return null;
  return (
    <div class="asset-faults" role="alert">
      <h3>{assets.faultsTitle}</h3>
      {faults.value.map((fault) => (
        <p key={fault}>{fault}</p>
      ))}
      <button onClick={() => (faults.value = [])}>{assets.dismiss}</button>
    </div>
  );
}
