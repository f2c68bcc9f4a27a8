import { version } from '../shared/version.ts';
import type { Verb } from './verb.ts';
import { VERBS } from './verbs/index.ts';

export async function help(topic: string): Promise<string[]> {
  if (topic === '--version' || topic === '-v') return [version];
  const verb = VERBS.find(({ name }) => name === topic);
  if (verb)
    return [`Usage: memoscope ${verb.name} ${verb.usage}`.trim(), '', await summaryOf(verb)];
  const rows = VERBS.map(async (each) => `  ${each.name.padEnd(16)}${await summaryOf(each)}`);
  return [
    'See, check and correct what your coding agents remember.',
    '',
    ...(await Promise.all(rows)),
    '',
    'With no command, the window opens. Every command takes --json and --help.',
    'Ids can be shortened. Exit codes: 0 success, 1 failure, 2 bad usage.',
  ];
}

async function summaryOf({ summary }: Verb): Promise<string> {
  return typeof summary === 'string' ? summary : summary();
}
