export type Cell = string | number;

/** Lays rows out under their headings. Columns of figures are set to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [headings, ...rows].map((row) => row.map(String));
  const columns = headings.map((_, column) => ({
    width: lines.reduce((widest, line) => Math.max(widest, line[column].length), 0),
    isFigures: rows.every((row) => /^[-+]?[\d.]*%?$/.test(String(row[column]))),
  }));
  const pad = (text: string, column: number): string => {
    const { width, isFigures } = columns[column];
    return isFigures ? text.padStart(width) : text.padEnd(width);
  };
  return lines.map((line) => line.map(pad).join('  ').trimEnd()).join('\n');
}

/** 754 seconds is `12:34`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}

export function percentage(part: number, whole: number): string {
  return `${Math.round((100 * part) / whole)}%`;
}
