import { version } from '../shared/version.ts';
import { VERBS } from './verbs/index.ts';

export function help(topic: string): string[] {
  if (topic === '--version' || topic === '-v') return [version];
  const verb = VERBS.find(({ name }) => name === topic);
  if (verb) return [`Usage: memoscope ${verb.name} ${verb.usage}`.trim(), '', verb.summary];
  return [
    'See, check and correct what your coding agents remember.',
    '',
    ...VERBS.map(({ name, summary }) => `  ${name.padEnd(12)}${summary}`),
    '',
    'With no command, the window opens. Every command takes --json and --help.',
    'Ids can be shortened. Exit codes: 0 success, 1 failure, 2 bad usage.',
  ];
}
