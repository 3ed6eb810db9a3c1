/** Something that a user gave us is wrong. Its message names the file, the field and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}
