/** Something that a user gave us is wrong. Its message names the file, the field and the cause. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** Puts a file's name before any bad input that the work meets. */
export function naming<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error;
  }
}
