import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { PerformanceViewerCollector } from '@babylonjs/core/Misc/PerformanceViewer/performanceViewerCollector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import type { Profiler, SystemTiming } from '../../engine/profiler.ts';
import type { Text } from '../../schema/text.ts';
import { GROUP_NAMES, heaviestOf, type ProfileBoard } from '../../ui/profiler/profile-board.ts';

const GOLDEN_ANGLE = 137.5;

interface Graph {
  /** Its label, and its heading in an exported CSV file. */
  readonly id: string;
  readonly category: string;
  readonly hidden: boolean;
  readonly startReading: () => () => number;
}

/** In the frame just drawn, and in microseconds, since the viewer rounds to two decimals. */
function spentInFrame({ all }: SystemTiming, frames: Profiler): () => number {
  let [lastMs, lastFrame] = [0, -Infinity];
  return () => {
    // What was spent while nothing was recording would show as one great spike.
    const ms = frames.steps === lastFrame + 1 ? all.totalMs - lastMs : 0;
    [lastMs, lastFrame] = [all.totalMs, frames.steps];
    return 1000 * ms;
  };
}

function graphsOf(board: ProfileBoard, text: Text['profiler']): Graph[] {
  const { rows, gauges } = board.readings.peek();
  // The viewer scales each line by itself, so more than a few at once are a tangle.
  const shown = heaviestOf(rows.simulation);
  const systems = GROUP_NAMES.flatMap((group) =>
    board.profilers[group].timings.map((timing) => ({
      id: `${timing.name} µs`,
      // Categories are sorted, and the space puts these above Babylon's own.
      category: ` ${text.groups[group]}`,
      hidden: !shown.some(({ name }) => name === timing.name),
      startReading: (): (() => number) => spentInFrame(timing, board.profilers.view),
    })),
  );
  const figures = gauges.map(({ name }, index) => ({
    id: name.replaceAll(',', ''),
    category: text.gauges,
    hidden: true,
    startReading: () => (): number => board.readings.peek().gauges[index].value,
  }));
  return [...systems, ...figures];
}

function addMissing(collector: PerformanceViewerCollector, graphs: readonly Graph[]): void {
  for (const [index, { id, category, hidden, startReading }] of graphs.entries()) {
    if (collector.datasets.ids.includes(id)) continue;
    const strategy = { id, getData: startReading(), dispose: (): void => undefined };
    collector.addCollectionStrategies({ strategyCallback: () => strategy, category, hidden });
    collector.updateMetadata(id, 'color', Color3.FromHSV((index * GOLDEN_ANGLE) % 360, 0.7, 1).toHexString());
  }
}

/** Gives each system and gauge a graph in the Inspector's performance viewer. Returns a function that stops. */
export function addGraphs(scene: Scene, board: ProfileBoard, text: Text['profiler']): () => void {
  const collector = scene.getPerfCollector();
  let isDue = false;
  const restock = (): void => {
    if (!collector.hasLoadedData) addMissing(collector, graphsOf(board, text));
    isDue = false;
  };
  // The Statistics tab empties the collector each time that it is shown, and then adds its own graphs.
  const observer = collector.metadataObservable.add(() => {
    if (!isDue) queueMicrotask(restock);
    isDue = true;
  });
  return () => {
    observer.remove();
    collector.stop();
    collector.clear();
  };
}
