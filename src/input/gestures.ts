import type { ControlsData } from '../schema/controls.ts';
import type { Action, Actions } from './actions.ts';

/** What one button does when it is pressed, held, or pressed twice. */
export interface Meanings {
  readonly press: readonly Action[];
  readonly hold?: readonly Action[];
  readonly twice?: readonly Action[];
}

/** Tells a tap from a hold and from a pair, for the buttons of a gamepad or a touch screen. */
export class Gestures {
  private seconds = 0;
  /** Buttons that are down, and may yet turn out to be held. */
  private readonly undecided = new Map<string, Meanings & { readonly since: number }>();
  private lastPress?: { readonly control: string; readonly at: number };

  constructor(
    private readonly actions: Actions,
    private readonly figures: ControlsData['gestures'],
  ) {}

  down(control: string, meanings: Meanings): void {
    const { lastPress, seconds } = this;
    const isPair = lastPress?.control === control && seconds - lastPress.at <= this.figures.twiceSeconds;
    this.lastPress = isPair ? undefined : { control, at: seconds };
    if (isPair) this.press(control, meanings.twice);
    if (meanings.hold?.length) this.undecided.set(control, { ...meanings, since: seconds });
    else this.press(control, meanings.press);
  }

  up(control: string): void {
    this.press(control, this.undecided.get(control)?.press);
    this.undecided.delete(control);
    this.actions.release(control);
  }

  advance(seconds: number): void {
    if (this.undecided.size > 0) this.decideHolds();
    // Afterwards, so that a press is not charged with the long frame that came before it.
    this.seconds += seconds;
  }

  cancel(): void {
    this.undecided.clear();
  }

  private decideHolds(): void {
    for (const [control, { since, hold }] of this.undecided) {
      if (this.seconds - since < this.figures.holdSeconds) continue;
      this.undecided.delete(control);
      this.press(control, hold);
    }
  }

  private press(control: string, actions: readonly Action[] = []): void {
    for (const action of actions) this.actions.press(action, control);
  }
}
