type Run<Item> = [Item, ...Item[]];

/** Groups neighbours that belong together. */
export function runsOf<Item>(
  items: Item[],
  isContinued: (earlier: Item, later: Item) => boolean,
): Run<Item>[] {
  const runs: Run<Item>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    const earlier = run?.at(-1);
    if (run && earlier !== undefined && isContinued(earlier, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** "3", or "3–9" for a run of numbers. */
export function rangeOf(numbers: number[]): string {
  return numbers.length > 1 ? `${numbers[0]}–${numbers.at(-1)}` : numbers.join('');
}
