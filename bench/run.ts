/** `npm run bench [SIZE…] [transcripts]`: each figure against its floor in the same run, and its target. */
import { measureCommands } from './commands.ts';
import { report } from './report.ts';
import { seed } from './seed.ts';
import { measureTranscripts } from './transcripts.ts';
import { measureWindow } from './window.ts';

const given = process.argv.slice(2);
const parts = given.length > 0 ? given : ['1000', '100000', 'transcripts'];

for (const size of parts.map(Number).filter(Boolean)) {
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

if (parts.includes('transcripts')) {
  const { megabytes, parseMs, emptyMs, appendToSmallMs, ...scan } = measureTranscripts();
  console.log(`\n${megabytes.toFixed(0)} MB of transcripts`);
  report('read, split and parse', parseMs, { floor: parseMs });
  report('first scan', scan.firstScanMs, { floor: parseMs, target: 4 });
  report('its peak memory', scan.peakMegabytes, { unit: 'MB', target: 300 });
  report('its store, with the WAL', scan.storeShare * 100, { unit: '%', target: 15 });
  report('empty Node process', emptyMs, { floor: emptyMs });
  report('rescan, nothing new', scan.rescanMs, { floor: emptyMs, target: 3 });
  report('scan, one line more in 100 kB', appendToSmallMs, { floor: appendToSmallMs });
  report('scan, one line more in 100 MB', scan.appendToLargeMs, {
    floor: appendToSmallMs,
    target: 1.25,
  });
  report('receipts of a project, in full', scan.receiptsMs, { floor: emptyMs });
  report('search --history, first time', scan.firstHistorySearchMs, { floor: emptyMs });
  report('search --history', scan.historySearchMs, { floor: emptyMs });
}
