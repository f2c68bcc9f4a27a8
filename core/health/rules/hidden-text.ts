/** Characters that a model reads and a person does not see. */
import type { Evidence } from '../../../shared/health-views.ts';
import type { Span } from '../../../shared/session-views.ts';
import { excerpt, plural } from '../../../shared/text.ts';
import { redactorOf } from '../../secrets/redact.ts';
import { changedFields } from '../claims.ts';
import type { Detection, Examination, Remedy } from '../detection.ts';
import { flaggedPlaces } from '../flagged-lines.ts';

const RUN =
  // oxlint-disable-next-line no-control-regex
  /(?:[\x00-\x08\v\f\x0e-\x1f\x7f-\x9f\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff]|\udb40[\udc00-\uddef]|[\ufe00-\ufe0f])+/g;
/** Scripts that are written with joiners, direction marks or invisible word breaks. */
const NEEDS_MARKS = /[\u0590-\u0eff\u1000-\u109f\u1780-\u18af\ufb1d-\ufefc]/;
const PICTURE = /(?:[\u2100-\u2bff\u3030\u303d\u3297\u3299©®‼⁉#*\d]|[\ud83c-\ud83e].)$/s;
/** The tags that spell the flag of England, Scotland or Wales. */
const FLAG = /^(?:\udb40[\udc61-\udc7a]){5}\udb40\udc7f$/;

function hiddenRuns(text: string): Span[] {
  if (!/[^\t\n\r -~]/.test(text)) return [];
  return [...text.matchAll(RUN)]
    .filter(({ 0: run, index }) => {
      const before = text.slice(Math.max(0, index - 2), index);
      if (FLAG.test(run)) return before !== '🏴';
      if (/^(?:[\ufe0e\ufe0f]\u200d?|\u200d)$/.test(run) && PICTURE.test(before)) return false;
      // One selector picks a form of the character before it.
      if (/^(?:[\ufe00-\ufe0f]|\udb40[\udd00-\uddef])$/.test(run)) return false;
      const isMark = /^[\u180e\u200b-\u200f\u202a-\u202c\u2066-\u2069]{1,2}$/.test(run);
      return !(isMark && NEEDS_MARKS.test(text));
    })
    .map(({ 0: run, index }) => [index, index + run.length]);
}

export function withoutHidden(text: string): string {
  return hiddenRuns(text).reduceRight(
    (rest, [from, to]) => rest.slice(0, from) + rest.slice(to),
    text,
  );
}

export async function hiddenText(examination: Examination): Promise<Detection[]> {
  const isFlagged = (text: string): boolean => hiddenRuns(text).length > 0;
  const inFiles = examination.files.flatMap((file) =>
    flaggedPlaces(examination, file, isFlagged, withoutHidden).map((place) =>
      detect(place.line, place.remedy('remove-hidden'), place.memories, place.spot),
    ),
  );
  const inStore = examination.claims
    .filter(({ place, text }) => !place && isFlagged(text))
    .map((claim) => {
      const fields = changedFields(claim, withoutHidden);
      return detect(claim.text, { kind: 'correct', memory: claim.memory, fields }, [claim.memory]);
    });
  return Promise.all([...inFiles, ...inStore]);
}

async function detect(
  raw: string,
  remedy: Remedy,
  memories: string[],
  file?: Detection['file'],
): Promise<Detection> {
  const points = hiddenRuns(raw).flatMap((span) =>
    Array.from(raw.slice(...span), (character) => character.codePointAt(0) ?? 0),
  );
  // Tag characters mirror ASCII, which is how a whole instruction can be smuggled in.
  const tags = points.filter((point) => point >= 0xe0020 && point <= 0xe007e);
  const spelt = tags.map((point) => String.fromCodePoint(point - 0xe0000)).join('');
  const visible = withoutHidden(raw);
  const { hide } = await redactorOf({}, visible, spelt);
  const text = excerpt(hide(visible), 400);
  const names = [...new Set(points)].map(
    (point) => `U+${point.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  const evidence: Evidence[] = [
    { label: 'You see', text, file },
    spelt === ''
      ? { label: 'Hidden in it', text: excerpt(names.join(' '), 200) }
      : { label: 'An agent also reads', text: excerpt(hide(spelt), 1000) },
  ];
  const isReordered = points.some((point) => point === 0x202d || point === 0x202e);
  return {
    rule: 'hidden-text',
    // A stray one comes with a paste from a web page.
    severity: spelt !== '' || isReordered || points.length > 2 ? 'error' : 'warning',
    message: `This has ${plural(points.length, 'invisible character')}, which an agent reads and you do not.`,
    text: text || 'A line that looks empty',
    key: [file?.path ?? '', text, points.join()],
    file,
    memories,
    evidence,
    fixes: [{ label: 'Remove the invisible characters', remedy }],
  };
}
