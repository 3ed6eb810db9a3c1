import { effect, signal } from '@preact/signals';
import { createRef } from 'preact';
import { secondsIn } from '../../engine/time.ts';
import { createVector } from '../../engine/vector.ts';
import { createMatch } from '../../modes/conquest/match.ts';
import type { Content } from '../../schema/content.ts';
import { LabScreen } from '../../ui/lab/lab-screen.tsx';
import type { StandLabel } from '../../ui/lab/lab-state.ts';
import { halfHeightOf, seenFrom, type Shot } from '../../view/camera/shot.ts';
import { Exhibition, type Showing, STANDS } from '../../view/models/exhibition.ts';
import type { Figure } from '../../view/puppets/figure.ts';
import { BattleScene } from '../battle-scene.ts';
import type { ScenePlan } from '../catalogue.ts';
import { acceptDrops } from '../drops.ts';
import { freshSeed, type Role, type Setting } from '../scene.ts';
import { Turntable } from './turntable.ts';
import { Workbench } from './workbench.ts';

const ROW_METRES = 19;
const PAIR_METRES = 8;
const CROWD_METRES = 55;
/** Labels lie this far in front of the row. */
const LABEL_Z = -1.1;
const RATE_SECONDS = 0.5;

function labelsFor(shot: Shot): StandLabel[] {
  const seen = createVector();
  return STANDS.flatMap((stand) => {
    const { x, y, z } = seenFrom(shot, stand.x, 0, LABEL_Z, seen);
    const perMetre = 50 / (z * halfHeightOf(shot));
    return z > 0 ? [{ stand, right: x * perMetre, up: y * perMetre }] : [];
  });
}

function createLabRole(
  { address, assets, match, stage, canvas, lifetime, go }: Setting,
  bench: Workbench,
): Role {
  const exhibition = new Exhibition(stage, match.world.content.soldier.members);
  const panel = createRef<HTMLElement>();
  const camera = new Turntable(canvas, () => panel.current?.offsetWidth ?? 0, lifetime);
  const showing = signal<Showing>({
    action: 'idle',
    side: 0,
    weapon: 0,
    showsCapsule: true,
    showsCrowd: false,
  });
  const labels = signal<readonly StandLabel[]>([]);
  const framesPerSecond = signal(0);
  const rate = { frames: 0, seconds: 0 };
  let closeOn: string | undefined;

  const overlook = (): void =>
    showing.peek().showsCrowd ? camera.frame(0, 14, CROWD_METRES, 17) : camera.frame(0, 0, ROW_METRES, 10);
  const show = (change: Partial<Showing>): void => {
    showing.value = { ...showing.value, ...change };
    if (change.showsCrowd !== undefined) overlook();
  };
  const lookCloser = ({ stand }: StandLabel): void => {
    closeOn = closeOn === stand.band ? undefined : stand.band;
    const [left, right] = STANDS.filter(({ band }) => band === stand.band);
    if (closeOn) camera.frame((left.x + right.x) / 2, 0, PAIR_METRES, 10);
    else overlook();
  };
  const toBattle = (): void => {
    const figures = bench.soldier.value?.figures;
    assets.trial.value = figures && ((band): Figure | undefined => figures[band]);
    go({ ...address, scene: 'conquest', spectate: true, match: { seed: freshSeed(), ...address.match } });
  };
  overlook();
  acceptDrops((files) => void bench.drop(files), lifetime);
  lifetime.addEventListener(
    'abort',
    effect(() => exhibition.show(bench.soldier.value?.figures ?? {})),
  );

  return {
    ui: (
      <LabScreen
        model={bench}
        view={{ builtIn: exhibition.builtIn, showing, labels, framesPerSecond, panel, show, lookCloser }}
        onBattle={toBattle}
      />
    ),
    spectator: camera,
    control(seconds: number): void {
      rate.frames++;
      if ((rate.seconds += seconds) < RATE_SECONDS) return;
      framesPerSecond.value = Math.round(rate.frames / rate.seconds);
      rate.frames = rate.seconds = 0;
    },
    present(moment: number): Shot {
      exhibition.update(showing.peek(), secondsIn(Math.max(0, moment)));
      const { shot } = camera;
      labels.value = labelsFor(shot);
      return shot;
    },
  };
}

/** An empty field on which to try a model. It opens with the sample soldier. */
export async function planLab(content: Content): Promise<ScenePlan> {
  const bench = new Workbench(content);
  await bench.change({});
  return {
    createMatch: () => createMatch(content, { scenario: { version: 1 } }),
    isBackdrop: true,
    headStartSeconds: 0,
    createScene: (premises) => new BattleScene(premises, (setting) => createLabRole(setting, bench)),
  };
}
