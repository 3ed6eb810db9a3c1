import type { Plan } from '../../modes/theatre/ai/plan-turn.ts';
import type { War } from '../../modes/theatre/war.ts';
import type { Question } from './thinker-worker.ts';

/** Makes the AIs' plans in a worker, so that the page never waits on a search. */
export class Thinker {
  private readonly worker = new Worker(new URL('./thinker-worker.ts', import.meta.url), { type: 'module' });
  private askedAt = -1;
  private fault?: Error;

  constructor(private readonly war: War) {
    const { world, options } = war;
    this.worker.onmessage = ({ data: plan }: MessageEvent<Plan>): void => {
      // A replay may have been wound on meanwhile.
      if (plan.tick === world.tick) world.plan = plan;
      this.askedAt = -1;
    };
    this.worker.onerror = ({ message }): void =>
      void (this.fault = new Error(`The AI's worker failed: ${message ?? 'it could not be loaded'}`));
    this.ask({ source: world.content.source, options });
  }

  /** Whether the plan for this tick is ready. If not, it is on its way. */
  hasPlan(): boolean {
    const { world } = this.war;
    if (this.fault) throw this.fault;
    if (world.plan?.tick === world.tick) return true;
    if (this.askedAt !== world.tick) this.ask(this.war.snapshot());
    this.askedAt = world.tick;
    return false;
  }

  dispose(): void {
    this.worker.terminate();
  }

  private ask(question: Question): void {
    this.worker.postMessage(question);
  }
}
