/** `npm run bench [SIZE…] [PART…]`: each figure against its floor or peer in the same run, and its target. */
import { call } from '../core/operations.ts';
import { measureArchive } from './archive.ts';
import { measureCommands } from './commands.ts';
import { measureCheck, type CheckTimes } from './health.ts';
import { measureHooks } from './hooks.ts';
import { measureIdle, PROJECTS } from './idle.ts';
import { measureMcp } from './mcp.ts';
import { reportProxy } from './proxy.ts';
import { report, reportAgainstPeer } from './report.ts';
import { seed, type Seeded } from './seed.ts';
import { percentile } from './statistics.ts';
import { measureTranscripts } from './transcripts.ts';
import { measureWindow } from './window.ts';

function reportProcesses(times: Record<string, number>, targets: RegExp, target: number): void {
  for (const [name, ms] of Object.entries(times)) {
    report(name === 'empty' ? 'empty Node process' : name, ms, {
      floor: times.empty,
      target: targets.test(name) ? target : undefined,
    });
  }
}

const BY_SIZE: Record<string, (seeded: Seeded) => Promise<void>> = {
  async commands(seeded) {
    for (const times of Object.values(await measureCommands(seeded)))
      reportProcesses(times, /^(add|search,)/, 2);
  },
  hooks: async (seeded) => reportProcesses(await measureHooks(seeded), /^prompt/, 1.5),
  async mcp(seeded) {
    const { own, peer } = await measureMcp(seeded);
    const isLarge = seeded.texts.length >= 100_000;
    const times = (large: number, small?: number): number | undefined => (isLarge ? large : small);
    reportAgainstPeer('MCP write', own.write, peer.write, times(60, 1));
    reportAgainstPeer('MCP get', own.get, peer.get, times(50, 1));
    reportAgainstPeer('MCP batch of 100', own.batch, peer.batch, times(8));
    reportAgainstPeer('MCP search, rare word', own.rare, peer.rare, times(40, 1));
    reportAgainstPeer('MCP search, word in a tenth', own.common, peer.rare, times(5));
    reportAgainstPeer('MCP start', own.start, peer.start, 1 / 0.8);
    reportAgainstPeer('MCP peak memory', own.peakMegabytes, peer.peakMegabytes, times(3), 'MB');
    for (const [name, ms] of Object.entries(own.others))
      report(`MCP ${name}`, ms * 1000, { unit: 'µs' });
  },
  async window(seeded) {
    const { blankWindowMs, ...window } = await measureWindow({
      ...seeded,
      write: (text) => call(seeded.context, 'add', { scope: 'personal', type: 'fact', text }),
    });
    report('blank window', blankWindowMs, { floor: blankWindowMs });
    report('usable window', window.usableWindowMs, { floor: blankWindowMs, target: 2 });
    const isHuge = seeded.texts.length >= 1_000_000;
    report('memory, blank', window.blankMegabytes, { unit: 'MB' });
    report('memory', window.megabytes, {
      unit: 'MB',
      floor: window.blankMegabytes,
      target: isHuge ? 1.75 : undefined,
    });
    report('keystroke to paint, p95', window.searchP95Ms, { target: 50 });
    report('selection to paint, p95', window.selectionP95Ms, { target: 50 });
    report('file save to screen', window.saveToScreenMs, { target: 300 });
    report('write to screen', window.writeToScreenMs, { target: 200 });
    report('other actions, p95', percentile([...window.actions.values()].flat(), 0.95), {
      target: 50,
    });
    for (const [name, times] of window.actions) {
      report(`  ${name}`, percentile(times, 0.5));
      report('    the first time', times[0] ?? NaN);
    }
  },
  async idle(seeded) {
    const { resting, rescans } = await measureIdle(seeded);
    report(`idle with ${PROJECTS} projects`, (resting + rescans) * 10, { unit: '‰', target: 10 });
    report('  of that, rescans', rescans * 10, { unit: '‰' });
  },
};

const given = process.argv.slice(2);
const named = given.filter((word) => !Number(word));
const isWanted = (part: string): boolean =>
  named.includes(part) || (named.length === 0 && (part in BY_SIZE || given.length === 0));
const sizes = given.some(Number) ? given.map(Number).filter(Boolean) : [1000, 100_000, 1_000_000];
const parts = Object.entries(BY_SIZE).filter(([part]) => isWanted(part));

for (const size of parts.length > 0 ? sizes : []) {
  console.log(`\n${size.toLocaleString('en')} observations`);
  const seeded = await seed(size);
  try {
    for (const [, measure] of parts) await measure(seeded);
  } finally {
    seeded.remove();
  }
}

if (isWanted('check')) {
  const [small, large] = (await measureCheck([2000, 20_000])) as [CheckTimes, CheckTimes];
  console.log('\n50,000 files');
  report('empty Node process', small.empty, { floor: small.empty });
  const runs = { first: 'no store yet', afterAnEdit: 'after an edit', unchanged: 'nothing new' };
  for (const [run, name] of Object.entries(runs) as [keyof CheckTimes, string][]) {
    report(`check 2,000, ${name}`, small[run], { floor: small.empty, target: 15 });
    report('  ten times the entries', large[run], { floor: small[run], target: 12 });
  }
}

if (isWanted('transcripts')) {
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

if (isWanted('archive')) {
  const size = given.map(Number).find(Boolean) ?? 1_000_000;
  const { bytesPerLine, parseMs, ...runs } = await measureArchive(size);
  console.log(`\nAn archive of ${size.toLocaleString('en')} observations`);
  report('a line, on average', bytesPerLine, { unit: 'B', target: 600 });
  report('read, split and parse', parseMs, { floor: parseMs });
  for (const [name, target] of [
    ['export', 4],
    ['import', 20],
  ] as const) {
    report(name, runs[name].ms, { floor: parseMs, target });
    report('  its peak memory', runs[name].peakMegabytes, { unit: 'MB', target: 300 });
    report('  longest wait of a write', runs[name].longestWaitMs, { target: 1000 });
  }
}

if (isWanted('proxy')) await reportProxy();
