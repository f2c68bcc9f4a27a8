/** Memory text on its way into an agent's context, where it must stay text. */
import type { Status } from '../../shared/model.ts';
import type { Content } from '../ledger/events.ts';

/** Controls, direction marks and tag characters: a model reads them, and a person does not. */
const INVISIBLE =
  // oxlint-disable-next-line no-control-regex -- these are what it removes
  /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u200b\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g;
/** Any closing tag, and the opening tags that harnesses give a meaning. `List<String>` stays. */
const TAG =
  /<(?=\s*\/|\s*(?:memoscope|system|instructions|user|assistant|human|function|antml|\|))/gi;

/** One line that can neither leave its list item nor close the element around it. */
export function asText(text: string): string {
  return asBlock(text.replace(/[\s\u0085]+/g, ' ')).trim();
}

/** The same with its lines, for a JSON string. */
export function asBlock(text: string): string {
  return text.replace(INVISIBLE, '').replace(TAG, '‹');
}

/** A little more than any of the usual tokenisers would count. */
export function tokensIn(text: string): number {
  const wide = text.match(/[^ -~\n]/g)?.length ?? 0;
  return Math.ceil((text.length - wide) / 3.6 + wide);
}

interface Shown extends Pick<Content, 'type' | 'name' | 'fields'> {
  id: string;
  status: Status;
  date?: string;
  /** The heading that it must be read under. */
  under?: string;
  /** The folder or patterns that it is confined to. */
  onlyFor?: string;
}

/** `[4f1c2ab9] rule, unreviewed: Install with pnpm. (reason: workspaces)` */
export function memoryLine({
  id,
  type,
  name,
  fields: { text = '', ...others },
  status,
  date,
  under,
  onlyFor,
}: Shown): string {
  const labels = [type, date, status === 'unreviewed' && status].filter(Boolean).join(', ');
  const extras = Object.entries(others).map(([field, value]) => `${field}: ${value}`);
  return `[${id.slice(0, 8)}] ${labels}: ${[onlyFor && `only for ${onlyFor}`, under && `under “${under}”`, name].map((part) => (part ? `${part}: ` : '')).join('')}${text}${extras.length > 0 ? ` (${extras.join('; ')})` : ''}`;
}

/** The id, if the text is a line that Memoscope itself gave an agent. */
export function echoedId(text: string): string | undefined {
  return /^(?:<memoscope>[^]{0,400}?)?(?:- )?\[([\da-f]{8})\] [\w-]+(?:, [\w-]+)*: /.exec(
    text.trimStart(),
  )?.[1];
}
