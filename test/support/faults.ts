import { expect } from 'chai';
import { InputError } from '../../src/engine/input-error.ts';

/** The lines of the `InputError` that an action must throw. */
export function faultsOf(action: () => unknown): string[] {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return error.message.split('\n');
  }
  return expect.fail('The input was accepted');
}
