import { promisify } from 'node:util';
import webpack from 'webpack';

/** Runs one webpack configuration, and throws what it reports if it fails. */
export async function build(configuration) {
  const compiler = webpack(configuration);
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
}
