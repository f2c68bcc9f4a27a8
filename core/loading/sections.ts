/** A file's sections, and which of them can move out behind a pointer. */
import { join } from 'node:path';
import { excerpt } from '../../shared/text.ts';
import { PERSONAL } from '../../shared/model.ts';
import { isOutside } from '../files/records.ts';
import type { Detection, Examination, ExaminedFile } from '../health/detection.ts';
import type { Range } from '../markdown/lines.ts';
import { redactorFor, secretsIn } from '../secrets/redact.ts';
import { bodyOf, mentionsIn } from './markup.ts';

export interface Section extends Range {
  /** Raw. */
  title: string;
  bytes: number;
  bytesBefore: number;
}

export interface Outline {
  sections: Section[];
  /** The section that tells agents how to keep their memory. */
  protocol?: Section;
  importLines: number[];
}

/** How the line starts that a moved section leaves behind. */
export const MOVED_OUT = "This part of the project's memory is in";
const HEADING = /^(#{1,6})[ \t]+(\S.*)/;
const PROTOCOL_TITLE =
  /memory (protocol|workflow)|记忆(协议|协定|规约|守则)|記憶(協議|プロトコル)/i;
const MEMORY_TITLE = /\bmemor(y|ies)\b|记忆|記憶/i;
const MEMORY_PLACE = /memory(-bank)?\/|MEMORY\.md|project-memory\.md|\bmemoscope (add|list|search)/;
const READ_OR_WRITE = /\b(read|write|append|record|update|save|run)\b|读|写|记录|追加|更新/i;
/** Agents must not have to open a file to learn these. */
const BINDING_TITLE =
  /\b(critical|important|mandatory|must|never|security|safety)\b|必须|禁止|重要|安全|红线/i;
/** Less would hardly pay for the pointer. */
const SMALLEST_MOVE = 500;
const LONGEST_SLUG = 50;

export function outlineOf(lines: string[]): Outline {
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) ?? 0) + Buffer.byteLength(line));
  const body = bodyOf(lines);
  const sections: Section[] = [];
  const open: { level: number; section: Section }[] = [];
  const close = (level: number, end: number): void => {
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      const bytes = (offsets[end] ?? 0) - last.section.bytesBefore;
      Object.assign(last.section, { end, bytes });
      open.pop();
    }
  };
  for (const { index, text, isCode } of body) {
    const [, marks, title] = (isCode ? null : HEADING.exec(text)) ?? [];
    if (marks === undefined || title === undefined) continue;
    close(marks.length, index);
    const bytesBefore = offsets[index] ?? 0;
    const section = { title: title.trim(), start: index, end: index, bytes: 0, bytesBefore };
    sections.push(section);
    open.push({ level: marks.length, section });
  }
  close(0, lines.length);

  const protocol = sections.find(({ title, start, end }) => {
    const text = MEMORY_TITLE.test(title) ? lines.slice(start, end).join('') : '';
    const isMovedOut = text.includes(MOVED_OUT);
    const instructs = !isMovedOut && MEMORY_PLACE.test(text) && READ_OR_WRITE.test(text);
    return PROTOCOL_TITLE.test(title) || instructs;
  });
  const imports = mentionsIn(body).filter(({ isJoined, target }) => !isJoined && /\./.test(target));
  return { sections, protocol, importLines: imports.map(({ index }) => index) };
}

/** The fix that moves out the largest section that is wanted and safe to move, if there is one. */
export async function sectionMove(
  examination: Examination,
  file: ExaminedFile,
  { sections, protocol, importLines }: Outline,
  isWanted: (section: Section) => boolean = () => true,
): Promise<Detection['fixes']> {
  const { checkout } = examination;
  if (checkout.project === PERSONAL || isOutside(file.path) || file.readOnlyCause) return [];
  // In `docs/memory` at the root, a section about one folder would speak for all of them.
  if (file.reach !== '') return [];
  const secrets = await secretsIn(file.lines.join(''));
  const isSuitable = (section: Section): boolean => {
    const { start, end, title } = section;
    const text = file.lines.slice(start, end).join('');
    // Agents would be left with a title, an introduction and a pointer.
    const isAlone = sections.every((other) => other.start < end && start < other.end);
    const isWholeFile =
      (isAlone && section.bytesBefore < section.bytes / 4) ||
      file.entries.every((entry) => start <= entry.start && entry.start < end);
    return (
      !isWholeFile &&
      !BINDING_TITLE.test(title) &&
      !(protocol && start < protocol.end && protocol.start < end) &&
      !importLines.some((line) => start <= line && line < end) &&
      // A relative link would lead elsewhere from there.
      !/\]\((?![a-z]+:|[/#])/.test(text) &&
      redactorFor(text, secrets).secrets.length === 0
    );
  };
  const section = sections
    .filter((each) => each.bytes >= SMALLEST_MOVE && isWanted(each))
    .sort((a, b) => b.bytes - a.bytes)
    .find(isSuitable);
  if (!section) return [];

  const words = section.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['section'];
  const slug = Array.from(words.join('-')).slice(0, LONGEST_SLUG).join('');
  let to = `docs/memory/${slug}.md`;
  for (let count = 2; examination.exists(join(checkout.root, to)); count += 1)
    to = `docs/memory/${slug}-${count}.md`;
  const { path, hash } = file;
  const range = { start: section.start, end: section.end };
  return [
    {
      label: `Move "${excerpt(section.title, 40)}" to \`${to}\``,
      remedy: { kind: 'move-section', file: { path, hash }, range, to },
    },
  ];
}
