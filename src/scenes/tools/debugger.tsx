import { effect, signal } from '@preact/signals';
import { render } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import type { Battle } from '../../modes/battle-world.ts';
import type { ModeMatch } from '../../modes/mode.ts';
import { isArena } from '../../rules/arena/world.ts';
import { freshPen } from '../../ui/canvas.ts';
import { OVERLAYS } from '../../ui/debugger/catalogue.ts';
import { DebuggerPanel } from '../../ui/debugger/debugger-panel.tsx';
import type { Scenery } from '../../ui/debugger/parts.tsx';
import { Sketch } from '../../ui/debugger/sketch.ts';
import { drawMarks, markOf, nearestUnits } from '../../ui/debugger/unit-overlays.ts';
import { GroundScene } from '../ground-scene.ts';
import type { Notes, Tool } from './toolbox.ts';

/** A click counts within this of a unit's mark, or within its own width if that looks wider. */
const [REACH_PIXELS, UNIT_METRES] = [16, 5];
/** A press that moves further than this was a drag of the camera. */
const CLICK_PIXELS = 4;
/** Where the camera is put, from a unit that it is asked to show. */
const VANTAGES = { battle: { back: 45, up: 30 }, arena: { back: 14, up: 12 } };

/** The unit under a place on the screen, or `NOBODY`. */
function unitAt(sketch: Sketch, scenery: Scenery, x: number, y: number): number {
  const pixelsAtOneMetre = (sketch.camera.getProjectionMatrix().m[5] * sketch.pen.canvas.clientHeight) / 2;
  let [best, nearest] = [NOBODY, Infinity];
  for (const id of nearestUnits(scenery, sketch)) {
    const spot = sketch.spotOf(markOf(scenery, sketch, id));
    if (!spot) continue;
    const away = Math.hypot(spot.x - x, spot.y - y);
    const reach = Math.max(REACH_PIXELS, (UNIT_METRES * pixelsAtOneMetre) / spot.depth);
    if (away <= reach && away < nearest) [best, nearest] = [id, away];
  }
  return best;
}

/** Hears clicks on the picture. One that `take` wants is kept from the game, which would lock the pointer. */
function onPictureClick(
  picture: Element | null,
  take: (x: number, y: number) => boolean,
  signal: AbortSignal,
): void {
  let pressed = { clientX: 0, clientY: 0 };
  const onClick = (event: MouseEvent): void => {
    const moved = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY);
    if (event.target !== picture || document.pointerLockElement || moved > CLICK_PIXELS) return;
    if (take(event.clientX, event.clientY)) event.stopPropagation();
  };
  window.addEventListener('pointerdown', (event) => (pressed = event), { signal, capture: true });
  window.addEventListener('click', onClick, { signal, capture: true });
}

function openOn(scene: GroundScene<ModeMatch & Battle>, container: HTMLElement, notes: Notes): () => void {
  const { match, session, feed, role, view, assets } = scene;
  const { world } = match;
  const matchKey = `${match.options.mode} ${match.options.seed} ${match.mapChecksum}`;
  const selectedRef = signal(notes.selection?.match === matchKey ? notes.selection.ref : NOBODY);
  const overlays = signal(
    OVERLAYS.filter(
      ({ startsOn, isFor }, place) =>
        (notes.overlays?.includes(place) ?? startsOn) && (isFor?.(world) ?? true),
    ),
  );
  const canvas = Object.assign(document.createElement('canvas'), { className: 'debugger-sketch' });
  const picture = view.stage.scene.getEngine().getRenderingCanvas();
  const lifetime = new AbortController();
  // Under the HUD.
  picture?.after(canvas);

  const sceneryNow = (): Scenery => ({
    world,
    selected: world.entities.resolve(selectedRef.value),
    moment: session.moment,
    manifest: assets.assets.peek().manifest,
  });
  const paint = (): Sketch => {
    const sketch = new Sketch(freshPen(canvas), view.stage.camera, world.field);
    const scenery = sceneryNow();
    for (const { draw } of [...overlays.value, { draw: drawMarks }])
      if (!role.hidesPicture?.()) draw(sketch, scenery);
    return sketch;
  };
  const pick = (x: number, y: number): boolean => {
    const id = unitAt(paint(), sceneryNow(), x, y);
    if (id !== NOBODY) selectedRef.value = world.entities.refOf(id);
    return id !== NOBODY;
  };
  const show = (): void => {
    const sketch = paint();
    const scenery = sceneryNow();
    const at = markOf(scenery, sketch, scenery.selected);
    const bearing = Math.atan2(sketch.eye.x - at.x, sketch.eye.z - at.z);
    const { back, up } = isArena(world) ? VANTAGES.arena : VANTAGES.battle;
    const eye = sketch.onGround({
      x: at.x + Math.sin(bearing) * back,
      z: at.z + Math.cos(bearing) * back,
    });
    role.spectator?.lookAt({ ...eye, y: Math.max(eye.y, at.y) + up }, at);
  };
  const setPaused = (isPaused: boolean): void => {
    session.isFrozen.value = isPaused;
    if (!isPaused) session.isHeld.value = false;
  };
  const step = (ticks: number): void => {
    setPaused(true);
    scene.step(ticks);
  };

  feed.painters.add(paint);
  const stopRepainting = effect(() => {
    notes.selection = { ref: selectedRef.value, match: matchKey };
    notes.overlays = overlays.value.map((overlay) => OVERLAYS.indexOf(overlay));
    paint();
  });
  onPictureClick(picture, pick, lifetime.signal);
  const isPaused = (): boolean => session.isStopped;
  const clock = { isPaused, setPaused, step };
  render(
    <DebuggerPanel {...{ feed, selectedRef, overlays, ...clock }} show={role.spectator && show} />,
    container,
  );

  return () => {
    lifetime.abort();
    stopRepainting();
    feed.painters.delete(paint);
    session.isFrozen.value = false;
    canvas.remove();
    render(null, container);
  };
}

/** The AI debugger, which is for any battle on the ground. */
export const open: Tool = (scene, container, notes) =>
  scene instanceof GroundScene ? openOn(scene, container, notes) : (): void => undefined;
