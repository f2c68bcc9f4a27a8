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

/** The target is how many times better than the peer it must be. */
export function reportAgainstPeer(
  name: string,
  own: number,
  peer: number,
  target?: number,
  unit = 'ms',
): void {
  const isMissed = target !== undefined && peer / own < target;
  if (isMissed) process.exitCode = 1;
  const verdict = target === undefined ? '' : `${isMissed ? 'MISSES' : 'meets'} ${target}×`;
  const comparison = `${(peer / own).toFixed(2)}× better than the peer's ${peer.toFixed(1)}`;
  console.log(
    `  ${name.padEnd(32)}${`${own.toFixed(1)} ${unit}`.padStart(10)}  ${comparison}  ${verdict}`.trimEnd(),
  );
}
