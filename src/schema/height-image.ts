import { convertIndexedToRgb, decode, hasPngSignature } from 'fast-png';
import { z } from 'zod';
import { InputError } from '../engine/input-error.ts';
import { rangeOf } from '../space/generator/relief.ts';
import type { HeightImage } from '../space/plan.ts';

/** Content carries an image as text that starts with this, so that a page or a save needs no other file. */
export const EMBEDDED_PNG = 'data:image/png;base64,';

const MOST_MEGAPIXELS = 70;
/** Where a PNG gives its width, with its height after it. */
const WIDTH_OFFSET = 16;
const DEEPEST = -11000;
const HIGHEST = 9000;
/** Neighbouring pixels of real ground do not differ by this much on average; those of a picture do. */
const ROUGHEST_METRES = 500;

type Range = readonly [number, number];

interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly channels: number;
  readonly white: number;
  readonly data: ArrayLike<number>;
}

function bytesOf(image: string): Uint8Array {
  if (!image.startsWith(EMBEDDED_PNG)) {
    throw new InputError(
      `"${image.slice(0, 80)}" has not been read: an image's path is followed only from a map file`,
    );
  }
  const text = atob(image.slice(EMBEDDED_PNG.length));
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

function readPixels(bytes: Uint8Array): Pixels {
  if (!hasPngSignature(bytes)) throw new InputError('this is not a PNG image; export it as one');
  const header = new DataView(bytes.buffer, WIDTH_OFFSET);
  const [width, height] = [header.getUint32(0), header.getUint32(4)];
  if (Math.min(width, height) < 2 || width * height > MOST_MEGAPIXELS * 1e6) {
    throw new InputError(
      `the image is ${width} by ${height} pixels; expected from 2 by 2 up to ${MOST_MEGAPIXELS} megapixels`,
    );
  }
  const png = decode(bytes, { checkCrc: true });
  const isIndexed = png.palette !== undefined && png.channels === 1;
  if (isIndexed) {
    const data = convertIndexedToRgb(png);
    return { width, height, channels: data.length / (width * height), white: 255, data };
  }
  if (png.depth < 8) throw new InputError(`the image has ${png.depth} bits of grey; expected 8 or 16`);
  return { width, height, channels: png.channels, white: (1 << png.depth) - 1, data: png.data };
}

function isGrey({ channels, data }: Pixels): boolean {
  for (let red = 0; channels >= 3 && red < data.length; red += channels) {
    if (data[red] !== data[red + 1] || data[red] !== data[red + 2]) return false;
  }
  return true;
}

/** A pixel that is transparent, or for which `measure` gives NaN, has no data and takes the lowest height. */
function measureAll(
  { width, height, channels, data }: Pixels,
  measure: (first: number) => number,
): Float32Array {
  const hasAlpha = channels % 2 === 0;
  const heights = new Float32Array(width * height).map((_, pixel) =>
    hasAlpha && data[(pixel + 1) * channels - 1] === 0 ? NaN : measure(pixel * channels),
  );
  const { lowest } = rangeOf(heights);
  if (lowest === Infinity) throw new InputError('every pixel of the image is transparent');
  return heights.map((metres) => (Number.isNaN(metres) ? lowest : metres));
}

function readGrey(pixels: Pixels, range: Range | undefined): HeightImage {
  if (!range)
    throw new InputError('a grey image needs a "range" beside it: the heights of black and of white');
  const step = (range[1] - range[0]) / pixels.white;
  const heights = measureAll(pixels, (first) => range[0] + pixels.data[first] * step);
  return { columns: pixels.width, rows: pixels.height, heights, step };
}

function readTerrainRgb(pixels: Pixels, range: Range | undefined): HeightImage {
  const { data } = pixels;
  const heights = measureAll(pixels, (red) => {
    const tenths = (data[red] << 16) | (data[red + 1] << 8) | data[red + 2];
    return tenths === 0 ? NaN : (tenths - 100000) / 10;
  });
  const { lowest, highest } = rangeOf(heights);
  const roughness = heights.reduce(
    (sum, metres, at) => sum + Math.abs(metres - (heights[at - 1] ?? metres)),
    0,
  );
  if (
    pixels.white !== 255 ||
    lowest < DEEPEST ||
    highest > HIGHEST ||
    roughness > ROUGHEST_METRES * heights.length
  ) {
    throw new InputError(
      'the image is in colour, but not Terrain-RGB; export its heights as 8- or 16-bit grey',
    );
  }
  const stretch = range ? (range[1] - range[0]) / (highest - lowest || 1) : 1;
  const stretched = range ? heights.map((metres) => range[0] + (metres - lowest) * stretch) : heights;
  return { columns: pixels.width, rows: pixels.height, heights: stretched, step: stretch / 10 };
}

const metres = z.number().min(DEEPEST).max(HIGHEST);

/** A map's `heightmap`. */
export const heightImageSchema = z
  .strictObject({
    image: z
      .string()
      .min(1)
      .describe('the path of a PNG from the map file: 8- or 16-bit grey, or Terrain-RGB'),
    range: z
      .tuple([metres, metres])
      .refine(([low, high]) => low < high, 'expected the lower height first, and then a greater one')
      .optional()
      .describe("the heights of black and white; for Terrain-RGB, what to stretch the image's own to"),
  })
  .transform(({ image, range }, context): HeightImage => {
    try {
      const pixels = readPixels(bytesOf(image));
      return isGrey(pixels) ? readGrey(pixels, range) : readTerrainRgb(pixels, range);
    } catch (error) {
      const message = error instanceof InputError ? error.message : 'this PNG is damaged or cut short';
      context.addIssue({ code: 'custom', path: ['image'], message });
      return z.NEVER;
    }
  });
