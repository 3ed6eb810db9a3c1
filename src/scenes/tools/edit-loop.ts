import { del, get, set } from 'idb-keyval';
import { loadMode } from '../../modes/catalogue.ts';
import type { Content } from '../../schema/content.ts';
import type { Pose } from '../../view/camera/spectator-camera.ts';
import type { Address } from '../address.ts';
import type { App } from '../app.tsx';
import { type Bookmark, bookmarkOf, returnTo } from './bookmark.ts';
import type { Toolbox } from './toolbox.ts';

/** In the tab's own storage, the key under which its place is kept. It is there only across an edit's reload. */
const PENDING = 'echelon.editLoop';

interface Place {
  readonly address: Address;
  readonly bookmark: Bookmark;
  readonly tools: Pick<Toolbox, 'isWanted' | 'notes'>;
  readonly pose?: Pose;
  readonly speed: number;
  readonly isHeld: boolean;
  readonly isFrozen: boolean;
}

function placeOf({ scene, address, tools }: App): Place | undefined {
  if (!scene || !address?.scene || address.scene === 'lab' || address.benchmark) return undefined;
  const { speed, isHeld, isFrozen } = scene.session;
  return {
    address,
    tools: { isWanted: tools.isWanted, notes: tools.notes },
    bookmark: bookmarkOf(scene.match),
    pose: scene.role.spectator?.pose,
    speed: speed.peek(),
    isHeld: isHeld.peek(),
    isFrozen: isFrozen.peek(),
  };
}

async function goBack(app: App, content: Content, place: Place): Promise<void> {
  const { address, bookmark, pose } = place;
  const match = returnTo(bookmark, await loadMode(bookmark.options.mode), content);
  Object.assign(app.tools, place.tools);
  void app.open(address, {
    match,
    prepare({ session, role }) {
      session.speed.value = place.speed;
      session.isHeld.value = place.isHeld;
      session.isFrozen.value = place.isFrozen;
      if (role.spectator && pose) role.spectator.pose = pose;
    },
  });
}

/**
 * Under `npm start`, keeps the page's place through the reload that follows an edit. If there is one to go back
 * to, it opens that. A reload by hand starts afresh.
 */
export async function followEdits(app: App, content: Content): Promise<void> {
  const key = sessionStorage.getItem(PENDING) ?? `${PENDING}.${crypto.randomUUID()}`;
  const kept = await get<Place>(key);
  // The reload waits for this. After an edit that crashed there is no scene, and the earlier place still serves.
  import.meta.webpackHot!.addStatusHandler(async (status) => {
    if (status !== 'abort') return;
    await set(key, app.scene ? placeOf(app) : kept);
    sessionStorage.setItem(PENDING, key);
  });
  sessionStorage.removeItem(PENDING);
  await del(key);
  if (kept) await goBack(app, content, kept);
}
