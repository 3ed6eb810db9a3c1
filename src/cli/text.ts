export type Cell = string | number;

/** A name from a file must not steer the terminal, so its control characters are spelt out. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Lays rows out under their headings. Columns of figures are set to the right. */
export function table(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const lines = [headings, ...rows].map((row) =>
    row.map((cell) => printable(String(cell)).replaceAll('\n', ' ')),
  );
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
