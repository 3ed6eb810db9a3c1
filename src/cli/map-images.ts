import path from 'node:path';
import { InputError } from '../engine/input-error.ts';
import { EMBEDDED_PNG } from '../schema/height-image.ts';
import { isTree, type Overlay } from '../schema/overlay.ts';
import type { FieldPath } from '../schema/validate.ts';
import { readBytes } from './files.ts';

const LARGEST_IMAGE_MEGABYTES = 100;
/** Where the content names an image. Any map's id fits the gap. */
const IMAGE_FIELD = ['maps', undefined, 'heightmap', 'image'];

/** Puts each image that a file names in the place of its path, so that a page or a save carries it. */
export function withImages(overlay: Overlay, file: string): Overlay {
  const embed = (value: unknown, at: FieldPath): unknown => {
    if (!at.every((key, depth) => depth < IMAGE_FIELD.length && (IMAGE_FIELD[depth] ?? key) === key))
      return value;
    if (at.length === IMAGE_FIELD.length && typeof value === 'string' && !value.startsWith(EMBEDDED_PNG)) {
      return readImage(file, value, overlay.locate(at.slice(overlay.at.length)));
    }
    if (!isTree(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, embed(child, [...at, key])]));
  };
  return { ...overlay, value: embed(overlay.value, overlay.at) };
}

function readImage(file: string, name: string, field: string): string {
  try {
    const image = path.resolve(path.dirname(file), name.replaceAll('\\', '/'));
    return EMBEDDED_PNG + Buffer.from(readBytes(image, LARGEST_IMAGE_MEGABYTES)).toString('base64');
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${field}: ${error.message}`) : error;
  }
}
