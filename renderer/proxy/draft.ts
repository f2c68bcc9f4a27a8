/** The proxy's options as they are typed. */
import { PERSONAL } from '../../shared/model.ts';
import {
  DEFAULT_PROXY_PORT,
  SMALLEST_PROXY_BUDGET,
  type ProxyOptions,
} from '../../shared/proxy-views.ts';
import { withCommas } from '../../shared/text.ts';

const HIGHEST_PORT = 65_535;

export interface Draft extends Omit<ProxyOptions, 'port' | 'budget'> {
  port: string;
  budget: string;
}

export function draftOf(options: ProxyOptions | null): Draft {
  if (!options)
    return {
      upstream: '',
      port: String(DEFAULT_PROXY_PORT),
      restore: false,
      budget: '',
      scope: PERSONAL,
    };
  const { port, budget } = options;
  return { ...options, port: String(port), budget: budget === null ? '' : withCommas(budget) };
}

/** The options, or a sentence on what is wrong. The backend judges the upstream's address. */
export function readDraft(draft: Draft): ProxyOptions | string {
  const upstream = draft.upstream.trim();
  if (upstream === '') return 'Give the upstream: the address that your client calls now.';
  const port = draft.port.trim() === '' ? DEFAULT_PROXY_PORT : wholeNumber(draft.port);
  if (port === undefined || port > HIGHEST_PORT)
    return `The port must be a number up to ${HIGHEST_PORT}, or 0 for any free one.`;
  const budget = draft.budget.trim() === '' ? null : (wholeNumber(draft.budget) ?? 0);
  if (budget !== null && budget < SMALLEST_PROXY_BUDGET)
    return `The budget must be a number of tokens, ${withCommas(SMALLEST_PROXY_BUDGET)} or more. Leave it empty to trim nothing.`;
  return { ...draft, upstream, port, budget };
}

/** Takes "64000", "64,000", "64 000" and "64k". */
function wholeNumber(text: string): number | undefined {
  const [, digits, thousands] = /^(\d{1,12})(k?)$/i.exec(text.replace(/[\s,]/g, '')) ?? [];
  return digits === undefined ? undefined : Number(digits) * (thousands ? 1000 : 1);
}
