interface Judging {
  floor?: number;
  target?: number;
  unit?: string;
}

/** Prints a figure, as a ratio where it has a floor. A missed target fails the run. */
export function report(
  name: string,
  value: number,
  { floor, target, unit = 'ms' }: Judging = {},
): void {
  const [figure, suffix] = floor === undefined ? [value, ` ${unit}`] : [value / floor, '×'];
  const isMissed = target !== undefined && figure > target;
  if (isMissed) process.exitCode = 1;
  const columns = [
    name.padEnd(32),
    `${value.toFixed(0)} ${unit}`.padStart(8),
    (floor === undefined ? '' : `${figure.toFixed(2)}×`).padStart(7),
    target === undefined ? '' : `${isMissed ? 'MISSES' : 'within'} ${target}${suffix}`,
  ];
  console.log(`  ${columns.join('  ')}`.trimEnd());
}
