import { InputError } from '../../../engine/input-error.ts';
import type { Picture } from '../../kit/skin.ts';
import { checkSize, type ModelFiles, pathBeside } from '../model-files.ts';

/** How each format that a browser decodes starts and, if it has a fixed way to, ends. */
const PICTURE_FORMATS = [
  /^\x89PNG[^]*IEND/,
  /^\xff\xd8[^]*\xff\xd9/,
  /^RIFF[^]{4}WEBP/,
  /^[^]{4}ftypavi/,
  /^BM/,
];
const SIGNATURE_BYTES = 512;

/** The buffers and textures that one model file names. Together with it they count toward the size limit. */
export class Companions {
  constructor(
    private readonly file: string,
    private readonly files: ModelFiles,
    private bytesRead: number,
  ) {}

  /** The first of `names` that can be read. */
  async read(kind: 'buffer' | 'texture', [name, ...others]: readonly string[]): Promise<Uint8Array> {
    if (/^[a-z]+:\/\//i.test(name)) {
      throw new InputError(`${this.file}: its ${kind} ${name} is on another server; put it beside the model`);
    }
    let bytes: Uint8Array;
    try {
      bytes = await this.files.read(pathBeside(this.file, name));
    } catch (error) {
      if (others.length > 0) return this.read(kind, others);
      throw error instanceof InputError
        ? new InputError(`${this.file}: its ${kind} ${error.message}`)
        : error;
    }
    checkSize(this.file, (this.bytesRead += bytes.length));
    return bytes;
  }

  async picture(name: string, bytes: Uint8Array): Promise<Picture> {
    const fault = new InputError(
      `${this.file}: its texture ${name} is cut off, or is not a PNG, JPEG or WebP`,
    );
    const ends = String.fromCharCode(
      ...bytes.subarray(0, SIGNATURE_BYTES),
      ...bytes.subarray(-SIGNATURE_BYTES),
    );
    if (!PICTURE_FORMATS.some((format) => format.test(ends))) throw fault;
    return { name, bitmap: await this.files.decodePicture?.(bytes).catch(() => Promise.reject(fault)) };
  }
}
