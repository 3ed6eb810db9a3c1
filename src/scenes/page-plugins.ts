import * as library from '../library/index.ts';
import type { Content } from '../schema/content.ts';
import { checkPlugin } from '../schema/plugin.ts';

/** Each address is of a bundle that `--plugin` made. Their content is in the page's already. */
export async function addPlugins(content: Content, addresses: readonly string[]): Promise<Content> {
  const start = async (address: string): Promise<library.Plugin> =>
    checkPlugin((await import(/* webpackIgnore: true */ address)).default(library), address);
  return { ...content, plugins: await Promise.all(addresses.map(start)) };
}
