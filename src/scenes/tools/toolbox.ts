import { TOOL_ACTIONS } from '../../input/actions.ts';
import { actionsOn } from '../../input/bindings.ts';
import type { Devices } from '../../input/devices.ts';
import { isTyping } from '../../input/keyboard-mouse.ts';
import type { Scene } from '../scene.ts';

/** What the tools remember from one opening to the next. It is plain data, and outlasts an edit's reload. */
export interface Notes {
  /** Places in the debugger's list. */
  overlays?: readonly number[];
  /** A reference, and what tells its match from another. */
  selection?: { readonly ref: number; readonly match: string };
}

/** Opens on a scene, within an element that covers the page. Returns a function that closes it. */
export type Tool = (scene: Scene, container: HTMLElement, notes: Notes) => () => void;
export type ToolName = (typeof TOOL_ACTIONS)[number];

const TOOLS: Readonly<Record<ToolName, () => Promise<{ open: Tool }>>> = {
  inspector: () => import(/* webpackChunkName: "inspector" */ './inspector.tsx'),
  debugger: () => import(/* webpackChunkName: "debugger" */ './debugger.tsx'),
};

/** The developer's tools. Each is downloaded when it is first opened, and stays open from scene to scene. */
export class Toolbox {
  /** Whether each is to be open, which it is once it has loaded and there is a scene. */
  readonly isWanted: Record<ToolName, boolean>;
  readonly notes: Notes = {};
  private readonly closers = new Map<ToolName, () => void>();
  private scene?: Scene;

  constructor(
    private readonly devices: Devices,
    { inspector, debugger: aiDebugger }: Readonly<Record<ToolName, boolean>>,
  ) {
    this.isWanted = { inspector, debugger: aiDebugger };
    window.addEventListener('keydown', (event) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.defaultPrevented || isTyping(event)) return;
      const bound = actionsOn(devices.settings.bindings.keyboard.peek(), TOOL_ACTIONS, event.code);
      for (const name of TOOL_ACTIONS)
        if (bound.includes(name)) void this.setOpen(name, !this.isWanted[name]);
    });
  }

  /** Resolves when those that are wanted have opened on this scene. */
  async attach(scene: Scene): Promise<void> {
    this.scene = scene;
    const reattach = (): void => void (this.scene === scene && this.attach(scene));
    const onStageDisposed = (): void => {
      for (const name of TOOL_ACTIONS) this.close(name);
      // A change of quality gives the same scene a new stage.
      queueMicrotask(reattach);
    };
    scene.view.stage.scene.onDisposeObservable.addOnce(onStageDisposed);
    await Promise.all(TOOL_ACTIONS.map((name) => this.setOpen(name, this.isWanted[name])));
  }

  detach(): void {
    this.scene = undefined;
  }

  async setOpen(name: ToolName, isOpen: boolean): Promise<void> {
    this.isWanted[name] = isOpen;
    this.devices.isToolOpen.value = Object.values(this.isWanted).includes(true);
    if (!isOpen) return this.close(name);
    const container = document.body.appendChild(document.createElement('div'));
    container.className = `tool tool-${name}`;
    container.innerHTML = '<div class="progress waiting"><i></i></div>';
    try {
      const { open } = await TOOLS[name]();
      container.replaceChildren();
      if (!this.isWanted[name] || !this.scene || this.closers.has(name)) return container.remove();
      const close = open(this.scene.inner ?? this.scene, container, this.notes);
      this.closers.set(name, () => (close(), container.remove()));
    } catch (error) {
      container.remove();
      void this.setOpen(name, false);
      console.error(`The ${name} could not be opened:`, error);
    }
  }

  private close(name: ToolName): void {
    this.closers.get(name)?.();
    this.closers.delete(name);
  }
}
