import { type Signal, signal } from '@preact/signals';
import { type ComponentChild, render } from 'preact';
import { Speakers } from '../audio/speakers.ts';
import { InputError } from '../engine/input-error.ts';
import { Devices } from '../input/devices.ts';
import { SettingsStore } from '../input/settings-store.ts';
import type { Content } from '../schema/content.ts';
import { ArchiveContext } from '../ui/archive/archive.ts';
import { AssetFaults } from '../ui/asset-faults.tsx';
import { Fault, Loading } from '../ui/screens/notices.tsx';
import { Shell } from '../ui/shell.tsx';
import { type Address, addressOf, readAddress, readLinkedScenario, writeAddress } from './address.ts';
import { Archivist } from './archive/archivist.tsx';
import type { Opening } from './archive/openings.ts';
import { AssetStore } from './asset-store.ts';
import { planFor } from './catalogue.ts';
import { chosenLook } from './chosen-look.ts';
import { Display, probeDevice } from './display.ts';
import { acceptDrops } from './drops.ts';
import { idleSettings } from './idle-settings.ts';
import type { Scene } from './scene.ts';
import { Toolbox } from './tools/toolbox.ts';

/** Long enough for the browser to show the loading screen before the next heavy step. */
const PAINT_MILLISECONDS = 20;
/** Of a head start, between two looks at the loading screen. */
const SECONDS_A_STEP = 15;

/** Puts the game on a page, as its address asks, or else says why it cannot. */
export async function startApp(
  canvas: HTMLCanvasElement,
  root: HTMLElement,
  content: Content,
): Promise<void> {
  const { faults } = content.text;
  const settings = new SettingsStore(() => localStorage);
  const devices = new Devices(settings, content);
  const notice = signal<string | undefined>(undefined);
  const show = (screen: ComponentChild): void =>
    render(
      <Shell text={content.text} devices={devices} notice={notice}>
        {screen}
      </Shell>,
      root,
    );
  root.replaceChildren();
  const device = probeDevice();
  if (!device) return show(<Fault title={faults.noWebGlTitle} message={faults.noWebGl} />);
  try {
    const asked = readAddress(content, location.search);
    const scenario = readLinkedScenario(location.hash);
    const address = { ...asked, benchmark: asked.benchmark && asked.scene === 'conquest' };
    const debugging = address.debug ? await import('./debug-api.ts') : undefined;
    const display = new Display(canvas, chosenLook(address, settings.current, device), !address.benchmark);
    const app = new App(content, display, devices, new Toolbox(devices, address), notice, show);
    if (import.meta.webpackHot) await (await import('./tools/edit-loop.ts')).followEdits(app, content);
    if (!app.address) void app.open(address, { scenario, warnings: idleSettings(asked, scenario) });
    if (debugging) window.echelon = debugging.createDebugApi(app, address);
  } catch (error) {
    show(explain(content, error));
  }
}

function showInAddressBar(address: Address): void {
  const query = writeAddress(address);
  history.replaceState(null, '', query ? `?${query}` : location.pathname);
}

function explain({ text: { faults } }: Content, error: unknown): ComponentChild {
  const isBadInput = error instanceof InputError;
  if (!isBadInput) console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  return <Fault title={isBadInput ? faults.badInputTitle : faults.crashTitle} message={message} offersMenu />;
}

/** What a scene starts from, if not from its address: a scenario file's contents, or a match that is ready. */
interface Start extends Partial<Opening> {
  readonly scenario?: unknown;
  /** Shown with the first frame. */
  readonly warnings?: readonly string[];
  /** Called before the first frame. */
  readonly prepare?: (scene: Scene) => void;
}

/** One scene at a time, and the loading screen between them. */
export class App {
  /** Settles once the scene that was last asked for has loaded. */
  ready: Promise<void> = Promise.resolve();
  scene?: Scene;
  readonly archivist: Archivist;
  /** That of the scene that was last asked for. */
  address?: Address;
  private readonly assets: AssetStore;
  private readonly speakers: Speakers;

  constructor(
    private readonly content: Content,
    private readonly display: Display,
    private readonly devices: Devices,
    readonly tools: Toolbox,
    private readonly notice: Signal<string | undefined>,
    private readonly render: (screen: ComponentChild) => void,
  ) {
    this.assets = new AssetStore(content);
    this.speakers = new Speakers(devices.settings.current);
    this.archivist = new Archivist(content, notice, (opening) => this.goOn(opening));
    // The lab takes its own drops, which are models.
    acceptDrops(([file]) => this.address?.scene !== 'lab' && this.archivist.openFile(file));
  }

  /** Replaces the scene. */
  open(address: Address, start: Start = {}): Promise<void> {
    const load = (): Promise<void> => this.load(address, start);
    this.address = address;
    this.ready = this.ready.then(load, load);
    this.ready.catch((error: unknown) => this.fail(error));
    return this.ready;
  }

  private async load(address: Address, start: Start): Promise<void> {
    const { content, display, devices, assets } = this;
    const { loading } = content.text;
    const plan = await planFor(address, content);
    this.leaveScene();

    await this.showProgress(0.15, loading.ground);
    const match = start.match ?? plan.createMatch(content, address, start.scenario);
    const headStartSeconds = start.match ? 0 : plan.headStartSeconds;
    await this.showProgress(0.4, loading.armies);
    for (let second = 1; second <= headStartSeconds && !plan.isUnderWay?.(match); second++) {
      match.run(1);
      if (second % SECONDS_A_STEP === 0) await this.showProgress(0.55 - 3 / (second + 20), loading.armies);
    }
    await assets.ready;
    await this.showProgress(0.55, loading.scenery);
    const scene = plan.createScene({
      display,
      speakers: this.speakers,
      address,
      match,
      assets,
      devices,
      settings: devices.settings,
      go: (next, scenario): void => this.go(next, scenario),
    });
    await this.showProgress(0.85, loading.picture);
    this.scene = scene;
    start.prepare?.(scene);
    const timeline = plan.isBackdrop ? undefined : this.archivist.attach(scene, start);
    await scene.drawFully();

    this.show([scene.role.ui, timeline, <AssetFaults faults={assets.faults} />]);
    if (start.warnings?.length) console.warn((this.notice.value = start.warnings.join('\n')));
    if (!(address.debug && address.paused)) display.run((seconds) => this.frame(scene, seconds));
    await this.tools.attach(scene);
  }

  private go(address: Address, scenario: unknown): void {
    showInAddressBar(address);
    void this.open(address, { scenario });
  }

  /** No link leads to a match that was opened, so a reload goes to the menu, which offers it again. */
  private goOn(opening: Opening): void {
    const page = { ...this.address!, benchmark: false };
    const { match, playback } = opening;
    showInAddressBar({ ...page, scene: undefined, spectate: false, match: {} });
    const spectate = playback !== undefined || !match.isPlayed;
    void this.open(
      { ...page, ...addressOf(match.options), spectate, paused: page.debug ? page.paused : !spectate },
      opening,
    );
  }

  private show(screen: ComponentChild): void {
    this.render(<ArchiveContext.Provider value={this.archivist}>{screen}</ArchiveContext.Provider>);
  }

  private frame(scene: Scene, seconds: number): void {
    try {
      if (!this.archivist.catchUp()) scene.frame(seconds);
    } catch (error) {
      this.fail(error);
    }
  }

  private leaveScene(): void {
    this.display.stop();
    this.tools.detach();
    this.archivist.detach();
    this.scene?.dispose();
    this.scene = undefined;
  }

  private showProgress(share: number, task: string): Promise<void> {
    this.show(<Loading share={share} task={task} />);
    return new Promise((resolve) => setTimeout(resolve, PAINT_MILLISECONDS));
  }

  private fail(error: unknown): void {
    this.show(explain(this.content, error));
    this.leaveScene();
  }
}
