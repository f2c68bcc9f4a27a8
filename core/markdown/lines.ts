import { withCommas } from '../../shared/text.ts';
import { LIMITS } from '../limits.ts';

/** Entries can be counted only after parsing, and a million short lines would exhaust memory first. */
export function checkLineCount(lines: string[]): void {
  if (lines.length > LIMITS.linesPerFile)
    throw new Error(`it has more than the limit of ${withCommas(LIMITS.linesPerFile)} lines`);
}

/** Lines keep their own ends, so joining them gives back the text exactly. */
export function splitLines(text: string): string[] {
  return text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
}

export function lineEnd(line: string): string {
  if (line.endsWith('\r\n')) return '\r\n';
  return line.endsWith('\n') || line.endsWith('\r') ? line.slice(-1) : '';
}

export function withoutEnd(line: string): string {
  return line.slice(0, line.length - lineEnd(line).length);
}

export function isBlank(line: string | undefined): boolean {
  return line !== undefined && line.trim() === '';
}

/** Lines from `start` up to, but not including, `end`. They count from 0. */
export interface Range {
  start: number;
  end: number;
}

export function trimmed(lines: string[], { start, end }: Range): Range {
  while (start < end && isBlank(lines[start])) start += 1;
  while (end > start && isBlank(lines[end - 1])) end -= 1;
  return { start, end };
}

/** As people copy it along with an item's text. */
export const LIST_MARKER = /^(?:[-*+]|\d{1,3}[.)])\s+/;
