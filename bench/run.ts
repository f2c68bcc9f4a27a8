/** `npm run bench [SIZE…]`: each figure against its floor in the same run, and its target. */
import { measureCommands } from './commands.ts';
import { seed } from './seed.ts';
import { measureWindow } from './window.ts';

const given = process.argv.slice(2).map(Number);
let misses = 0;

function report(
  name: string,
  ms: number,
  { floor, target }: { floor?: number; target?: number },
): void {
  const [figure, unit] = floor === undefined ? [ms, ' ms'] : [ms / floor, '×'];
  const isMissed = target !== undefined && figure > target;
  if (isMissed) misses += 1;
  const columns = [
    name.padEnd(28),
    `${ms.toFixed(0)} ms`.padStart(8),
    (floor === undefined ? '' : `${figure.toFixed(2)}×`).padStart(7),
    target === undefined ? '' : `${isMissed ? 'MISSES' : 'within'} ${target}${unit}`,
  ];
  console.log(`  ${columns.join('  ')}`.trimEnd());
}

for (const size of given.length > 0 ? given : [1000, 100_000]) {
  console.log(`\n${size.toLocaleString('en')} observations`);
  const seeded = await seed(size);
  try {
    const commands = measureCommands(seeded);
    const floor = commands.get('empty');
    for (const [name, ms] of commands) {
      report(name === 'empty' ? 'empty Node process' : name, ms, {
        floor,
        target: /^(add|search)/.test(name) ? 2 : undefined,
      });
    }
    const { blankWindowMs, ...window } = await measureWindow(seeded);
    report('blank window', blankWindowMs, { floor: blankWindowMs });
    report('usable window', window.usableWindowMs, { floor: blankWindowMs, target: 2 });
    report('keystroke to paint, p95', window.searchP95Ms, { target: 50 });
    report('selection to paint, p95', window.selectionP95Ms, { target: 50 });
    report('file save to screen', window.saveToScreenMs, { target: 300 });
  } finally {
    seeded.remove();
  }
}
process.exitCode = misses > 0 ? 1 : 0;
