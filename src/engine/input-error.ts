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

/** Each file's faults together, by line. */
function inReadingOrder(faults: readonly string[]): string[] {
  const placed = faults.map((fault) => {
    const [, file = fault, line = 0] = /^(.+?):(\d+):/.exec(fault) ?? [];
    return { fault, file, line: Number(line) };
  });
  const files = [...new Set(placed.map(({ file }) => file))];
  placed.sort((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
  return placed.map(({ fault }) => fault);
}

/** Gathers the bad input of several steps, so that a user hears of it all at once. */
export class Faults {
  readonly lines: string[] = [];

  /** Gives undefined if the work met bad input. */
  attempt<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.lines.push(...error.message.split('\n'));
      return undefined;
    }
  }

  /** Does the last step, and throws if it or any before it met bad input. */
  finish<Result>(work: () => Result): Result {
    const result = this.attempt(work);
    if (this.lines.length > 0) throw new InputError(inReadingOrder([...new Set(this.lines)]).join('\n'));
    return result as Result;
  }
}
