/** A figure to watch beside the timings, such as the length of a queue. */
export interface Gauge<Subject = void> {
  readonly name: string;
  read(subject: Subject): number;
  /** With this, both are running totals and the gauge is a percentage: a cache's hits, out of its look-ups. */
  outOf?(subject: Subject): number;
}

/** Gives a function that reads a gauge. A percentage is of what has happened since the last reading. */
export function readerOf<Subject>({ read, outOf }: Gauge<Subject>, subject: Subject): () => number {
  if (!outOf) return () => read(subject);
  let [lastPart, lastWhole, percentage] = [read(subject), outOf(subject), 0];
  return () => {
    const [part, whole] = [read(subject), outOf(subject)];
    if (whole > lastWhole) percentage = (100 * (part - lastPart)) / (whole - lastWhole);
    [lastPart, lastWhole] = [part, whole];
    return percentage;
  };
}
