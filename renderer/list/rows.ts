export interface Identified {
  id: string;
}

/** A list that may be far longer than the part of it that is loaded. */
export interface Rows<Row> {
  /** Changes when this becomes another list, such as the result of another search. */
  key: string;
  count: number;
  /** Undefined while that part is not loaded. */
  at: (index: number) => Row | undefined;
  /** -1 unless the row is loaded. */
  indexOf: (id: string) => number;
  /** Loads the rows if it must. */
  slice: (start: number, end: number) => Promise<Row[]>;
  /** Says which rows are on screen. */
  onVisible?: (first: number, last: number) => void;
}

export function rowsOf<Row extends Identified>(key: string, rows: Row[]): Rows<Row> {
  return {
    key,
    count: rows.length,
    at: (index) => rows[index],
    indexOf: (id) => rows.findIndex((row) => row.id === id),
    slice: (start, end) => Promise.resolve(rows.slice(start, end)),
  };
}
