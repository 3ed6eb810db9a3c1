import { InputError } from '../../engine/input-error.ts';

export const LARGEST_MODEL_MEGABYTES = 64;
const MOST_TRIANGLES = 200_000;

/** Where models come from: a server, a folder, or what was dropped on the page. */
export interface ModelFiles {
  /** A path has forward slashes. Throws an `InputError` that names the file. */
  read(path: string): Promise<Uint8Array>;
  /** Points Babylon at a Draco decoder that needs no outside request. */
  prepareDraco(): Promise<void>;
  /** Left out where nothing will be drawn. */
  decodePicture?(bytes: Uint8Array): Promise<ImageBitmap>;
}

export function checkSize(file: string, bytes: number): void {
  if (bytes <= LARGEST_MODEL_MEGABYTES * 1e6) return;
  throw new InputError(`${file}: larger than the limit of ${LARGEST_MODEL_MEGABYTES} MB`);
}

export function checkTriangles(file: string, triangles: number): void {
  if (triangles <= MOST_TRIANGLES) return;
  const [count, most] = [triangles, MOST_TRIANGLES].map((figure) => Math.round(figure).toLocaleString('en'));
  throw new InputError(`${file}: ${count} triangles is past the limit of ${most}`);
}

export function baseName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** The path of a file that another one names. */
export function pathBeside(file: string, relative: string): string {
  const steps = file.split('/').slice(0, -1);
  for (const step of relative.split(/[/\\]/)) {
    if (step === '..' && steps.length > 0 && !/^\.{0,2}$/.test(steps[steps.length - 1])) steps.pop();
    else if (step !== '.' && step !== '') steps.push(step);
  }
  return steps.join('/');
}
