/** webpack's. Its status is `abort` when an update cannot be swapped in, and the page is about to be reloaded. */
interface HotUpdates {
  addStatusHandler(handler: (status: string) => Promise<void>): void;
}

interface ImportMeta {
  /** Only under `npm start`. */
  readonly webpackHot?: HotUpdates;
}
