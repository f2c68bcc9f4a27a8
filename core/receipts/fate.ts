/** Decides what became of an item at one compaction. */
import type { Fate } from '../../shared/session-views.ts';
import { excerpt } from '../../shared/text.ts';
import { fileNameOf } from '../text/paths.ts';
import { CARRIED, type Boundary } from './boundaries.ts';
import { compare, restates, type Comparison } from './compare.ts';
import type { Item } from './items.ts';
import { mayBeTranslated } from './language.ts';
import { flatten, referenceOf, type Reference } from './reference.ts';

export interface Ruling extends Omit<Comparison, 'fate'> {
  fate: Fate;
  source?: string;
  note?: string;
  mayBeTranslated?: true;
}

/** Gives nothing for an item that had not been said yet. */
export type Judge = (item: Item) => Ruling | undefined;

const WHY_UNKNOWN = {
  encrypted: 'It was not carried over word for word, and the summary is encrypted.',
  unavailable: 'It was not carried over word for word, and the summary is not in the transcript.',
};
const IN_TRANSLATION =
  'The summary is mostly in another language, so it may be there in translation.';

export function judgeAt(boundary: Boundary): Judge {
  // A trim carries nearly all of a conversation, and then nothing needs to be looked for in it.
  let received: Reference | undefined;
  const reloaded = referenceOf(boundary.reloaded);
  const summary = boundary.received
    .filter(({ source }) => source !== CARRIED)
    .map(({ text }) => text)
    .join('\n');
  const isTranslated = mayBeTranslated(summary);
  let flatSummary: string | undefined;

  return (item) => {
    const sayings = item.sayings.filter(({ index }) => index < boundary.index);
    if (sayings.length === 0) return undefined;
    if (sayings.some(({ line }) => boundary.cleared.has(line))) {
      const note =
        boundary.line.trigger === 'budget'
          ? 'Its output was replaced by a stub.'
          : 'Its output was cleared.';
      return { fate: 'partial', coverage: 0.5, gone: [], note };
    }
    const isInCarriedText =
      boundary.line.carriedTexts?.some((text) => text.includes(item.text)) && item.kind === 'user';
    if (isInCarriedText || sayings.some(({ line }) => boundary.carried.has(line)))
      return {
        fate: 'kept',
        coverage: 1,
        gone: [],
        source: CARRIED,
        note: 'Carried over word for word.',
      };

    received ??= referenceOf(boundary.received);
    const ruling =
      item.kind === 'tool'
        ? findTool(item, boundary, received, (flatSummary ??= flatten(summary)))
        : findStatement(item, received, reloaded);
    if (ruling.fate === 'kept' || ruling.fate === 'reloaded') return ruling;
    // Another message that stayed is no rendering of this one, however alike the two are.
    if (boundary.line.dropped && ruling.source === CARRIED && boundary.summary === 'none')
      return { fate: 'missing', coverage: 0, gone: [] };
    if (boundary.summary === 'encrypted' || boundary.summary === 'unavailable')
      return { fate: 'unknown', coverage: 0, gone: [], note: WHY_UNKNOWN[boundary.summary] };
    const isUnfound =
      ruling.fate === 'missing' || (ruling.fate === 'partial' && ruling.coverage < 0.5);
    return isUnfound && item.kind !== 'tool' && isTranslated(item.text)
      ? { ...ruling, note: IN_TRANSLATION, mayBeTranslated: true }
      : ruling;
  };
}

function findStatement(item: Item, received: Reference, reloaded: Reference): Ruling {
  const own = compare(item, received);
  const again =
    own.fate === 'kept' || reloaded.documents.length === 0 ? undefined : compare(item, reloaded);
  const isReloaded =
    again && restates(again, item) && (again.fate === 'kept' || own.fate === 'missing');
  const best = isReloaded ? again : own;
  const gone = best.gone.map((span) => `“${excerpt(item.text.slice(...span), 80)}”`).join(', ');
  return {
    ...best,
    fate: isReloaded ? 'reloaded' : own.fate,
    source: best.closest?.document.source,
    note: gone && best.fate === 'partial' ? `Not found: ${gone}.` : undefined,
  };
}

/** A command or a path survives by being named, and not by its words turning up. */
function findTool(
  { text, sayings }: Item,
  boundary: Boundary,
  received: Reference,
  summary: string,
): Ruling {
  const line = sayings[0]?.line;
  const isFile = line?.kind === 'call' && (line.action === 'edit' || line.action === 'read');
  const names = isFile
    ? [fileNameOf(text.replaceAll('\\', '/'))]
    : [text.replace(/^cd \S+ && /, '').replace(/ (?:2>&1|\|\|? ).*/, '')];
  const name = names.find((each) => summary.includes(flatten(each)));
  const closest = name === undefined ? undefined : received.quoting(name);
  if (name !== undefined)
    return { fate: 'kept', coverage: 1, gone: [], closest, source: closest?.document.source };
  return isFile && boundary.mentioned.includes(text)
    ? { fate: 'reloaded', coverage: 1, gone: [], note: 'The harness named the file again.' }
    : { fate: 'missing', coverage: 0, gone: [] };
}
