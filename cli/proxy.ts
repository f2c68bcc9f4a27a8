import { join } from 'node:path';
import { readEnvironment } from '../core/environment.ts';
import { parseInput } from '../core/operations.ts';
import { startProxy } from '../core/proxy/proxy.ts';
import type { ProxyOptions } from '../shared/proxy-views.ts';
import { plural, withCommas } from '../shared/text.ts';
import { printError } from './terminal.ts';
import type { Result } from './verb.ts';

/** Returns once it is listening. The server then keeps the process alive. */
export async function runProxy(options: ProxyOptions): Promise<Result> {
  parseInput('startProxy', options);
  const proxy = await startProxy(options, {
    environment: readEnvironment(process.env),
    bundles: join(import.meta.dirname, '..', 'threads'),
    onChange: (note) => note !== undefined && printError([note]),
  });
  const stop = async (): Promise<void> => {
    await proxy.stop();
    const { requests, tokensReceived, tokensSent, receipts } = proxy.view();
    const tokens = `about ${withCommas(tokensReceived)} tokens received and ${withCommas(tokensSent)} sent`;
    printError([`${plural(requests, 'request')}, ${tokens}, ${plural(receipts, 'receipt')}.`]);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());

  const { url, upstream, lines, restore, budget } = proxy.view();
  const doing = [
    restore && 'restoring what is dropped',
    budget !== null && `trimming to ${withCommas(budget)} tokens`,
  ].filter(Boolean);
  return {
    value: proxy.view(),
    lines: () => [
      `Listening on ${url} for ${upstream}, ${doing.join(' and ') || 'only observing'}.`,
      ...lines.flatMap(({ client, line }) => [`${client}:`, `    ${line}`]),
      'Press Ctrl+C to stop.',
    ],
  };
}
