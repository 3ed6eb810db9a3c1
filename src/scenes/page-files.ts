import { InputError } from '../engine/input-error.ts';
import { baseName, checkSize, type ModelFiles } from '../view/models/model-files.ts';

export function assetAddress(path: string): string {
  return `assets/${path.split('/').map(encodeURIComponent).join('/')}`;
}

async function download(path: string): Promise<Uint8Array> {
  if (path.startsWith('../')) throw new InputError(`${path}: this is outside the assets folder`);
  try {
    const response = await fetch(assetAddress(path), { cache: 'no-cache' });
    if (!response.ok) {
      const cause = response.status === 404 ? 'no such file' : `the server answered ${response.status}`;
      throw new InputError(`${path}: cannot be read: ${cause}`);
    }
    checkSize(path, Number(response.headers.get('Content-Length')));
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${path}: cannot be read: the download failed`);
  }
}

/** The server's assets folder. */
export const SERVED_FILES: ModelFiles = {
  read: download,
  prepareDraco: async () => (await import('./page-draco.ts')).prepareDraco(),
  decodePicture: (bytes) =>
    createImageBitmap(new Blob([bytes.slice()]), { premultiplyAlpha: 'none', colorSpaceConversion: 'none' }),
};

/** Files that were dropped on the page. They come with no folders, so each is found by its name alone. */
export function droppedFiles(dropped: readonly File[]): ModelFiles {
  const read = async (path: string): Promise<Uint8Array> => {
    const file = dropped.findLast(({ name }) => name.toLowerCase() === baseName(path).toLowerCase());
    if (!file) throw new InputError(`${path}: is missing; drop it on the page too`);
    checkSize(path, file.size);
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InputError(`${path}: cannot be read: it is a folder, or has changed since it was dropped`);
    });
    return new Uint8Array(bytes);
  };
  return { ...SERVED_FILES, read };
}
