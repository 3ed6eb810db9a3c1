import { createHash } from 'node:crypto';

/** Writes the built-in content as `content.json`, which the page fetches so that a server can lay a mod over it. */
export default async function contentLoader() {
  const { BUILT_IN_CONTENT } = await this.importModule(this.resourcePath);
  const json = JSON.stringify(BUILT_IN_CONTENT);
  this.emitFile('content.json', json);
  // The development server reloads the page only for a module that has changed.
  return `// ${createHash('sha1').update(json).digest('hex')}`;
}
