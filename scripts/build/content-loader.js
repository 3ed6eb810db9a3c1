/** Writes the built-in content as `content.json`, which the page fetches so that a server can lay a mod over it. */
export default async function contentLoader() {
  const { BUILT_IN_CONTENT } = await this.importModule(this.resourcePath);
  this.emitFile('content.json', JSON.stringify(BUILT_IN_CONTENT));
  return '';
}
