/** A line for agents in a file's corrections section. */
import type { Content, Lineage } from '../ledger/events.ts';
import { parseDocument, type FileKind } from '../markdown/entries.ts';
import { isBlank, trimmed } from '../markdown/lines.ts';
import { textOf } from '../state/fields.ts';
import { isCorrectionsHeading } from '../text/corrections.ts';
import { segments } from '../text/query.ts';
import { isFiller } from '../text/similarity.ts';
import { isUnspaced } from '../text/words.ts';
import { replace, type Draft } from './draft.ts';

const MOST_KEYWORDS = 3;
const LONGEST_NAME = 60;

/** A phrase exactly as the entry has it, so that one grep finds the entry and the note. */
export function keywordsOf({ name, fields }: Content, newText?: string): string {
  if (name !== undefined && name.length <= LONGEST_NAME) return name;
  const oldText = textOf(fields);
  const phrases = phrasesOf((newText ?? oldText).slice(0, 1000));
  const inBoth = phrases.filter((phrase) => oldText.includes(phrase));
  const options = inBoth.length > 0 ? inBoth : phrases;
  // A rule tends to end on its subject. Failing a phrase, its first word that says anything serves.
  const longestUnspaced = options.filter(isUnspaced).sort((a, b) => b.length - a.length)[0];
  return longestUnspaced ?? options.findLast((phrase) => phrase.includes(' ')) ?? options[0] ?? '';
}

/** Every short run of words that has no filler and no punctuation in it. */
function phrasesOf(text: string): string[] {
  return text.split(/[^\p{L}\p{M}\p{N} _./-]+|\.(?= |$)|\n/u).flatMap((clause) => {
    const parts = clause
      .split(/( +)|(?<=[\x21-\x7e])(?=[\u3040-\u9fff])|(?<=[\u3040-\u9fff])(?=[\x21-\x7e])/)
      .filter(Boolean);
    const words = parts
      .flatMap((part) => (isUnspaced(part) ? segments(part) : part))
      .filter((word) => word.trim());
    const joiner = (word: string): string => (isUnspaced(word) ? '' : ' ');
    return words.flatMap((word, start) =>
      Array.from({ length: MOST_KEYWORDS }, (_, extra) =>
        words.slice(start, start + MOST_KEYWORDS - extra),
      )
        .filter((run) => run.every((each) => !isFiller(each) && /[\p{L}\p{N}]/u.test(each)))
        .map((run) => run.join(joiner(word)))
        .filter((phrase) => clause.includes(phrase)),
    );
  });
}

export function noteText(keywords: string, note: string): string {
  const line = note.replace(/\s+/g, ' ').trim();
  const separator = isUnspaced(keywords) ? '：' : ': ';
  return keywords === '' || line.startsWith(keywords + separator.trim())
    ? line
    : keywords + separator + line;
}

export function addNote(draft: Draft, kind: FileKind, lineage: Lineage, text: string): void {
  const { lines, newline } = draft;
  const { blocks } = parseDocument(lines, kind);
  const heading = blocks.findLast(
    ({ title }) => title !== undefined && isCorrectionsHeading(title),
  );
  const next =
    heading && blocks.find(({ start, level }) => start > heading.start && level !== undefined);
  const end = heading
    ? trimmed(lines, { start: heading.start, end: next?.start ?? lines.length }).end
    : lines.length;

  const above = blocks.findLast((block) => block.end <= end);
  const gap =
    end === 0 ||
    isBlank(lines[end - 1]) ||
    (heading && (above?.kind === 'item' || above?.kind === 'stamped'))
      ? []
      : [''];
  const title =
    /[\u4e00-\u9fff]/.test(text) && !/[\u3041-\u30fa]/.test(text)
      ? '人工校准'
      : 'Human corrections';
  const lead = heading ? gap : [...gap, `## ${title}`, ''];
  const inserted = [...lead, `- ${text}`].map((line) => line + newline).join('');
  replace(draft, { start: end, end }, inserted, lineage, {
    start: lead.length,
    end: lead.length + 1,
  });
}
