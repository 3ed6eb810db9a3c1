import { createVector, setVector, type Vector } from './vector.ts';

/** Something that happened in this tick. Each type says what it puts in the other fields. */
export interface GameEvent<Type extends string = string> {
  type: Type;
  subject: number;
  object: number;
  detail: number;
  amount: number;
  readonly at: Vector;
  readonly to: Vector;
}

/** The events of the latest tick. They are reused on the next, so a listener copies what it keeps. */
export class EventPool<Type extends string = string> {
  private readonly pool: GameEvent<Type>[] = [];
  count = 0;

  emit(type: Type, subject = 0, object = 0, detail = 0): GameEvent<Type> {
    if (this.count === this.pool.length) {
      this.pool.push({ type, subject, object, detail, amount: 0, at: createVector(), to: createVector() });
    }
    const event = this.pool[this.count++];
    event.type = type;
    event.subject = subject;
    event.object = object;
    event.detail = detail;
    event.amount = 0;
    setVector(event.at, 0, 0, 0);
    setVector(event.to, 0, 0, 0);
    return event;
  }

  at(index: number): GameEvent<Type> {
    return this.pool[index];
  }

  clear(): void {
    this.count = 0;
  }
}
