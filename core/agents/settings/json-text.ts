/**
 * Edits JSON with comments in place. The parser's own `modify` reformats the lines beside an edit,
 * and drops the comments beside a removal.
 */
import {
  createScanner,
  parse,
  parseTree,
  type JSONPath,
  type Node,
  type ParseError,
} from 'jsonc-parser';
import { isObject, parseJson, type Json } from '../../json.ts';
import { lineEndOf, splice, type Draft } from './draft.ts';

const LENIENT = { allowTrailingComma: true, allowEmptyContent: true };

export function parseJsonSettings(text: string): Json {
  const errors: ParseError[] = [];
  const settings: unknown = parseJson(text) ?? parse(text, errors, LENIENT);
  if (errors[0]) {
    const line = text.slice(0, errors[0].offset).split('\n').length;
    throw new Error(`it is not valid JSON (line ${line})`);
  }
  if (settings === undefined) return {};
  if (!isObject(settings)) throw new Error('it is not a JSON object');
  return settings;
}

export function nodeAt(text: string, path: JSONPath): Node | undefined {
  return path.reduce(childOf, parseTree(text, [], LENIENT));
}

function childOf(node: Node | undefined, key: string | number): Node | undefined {
  if (typeof key === 'number') return node?.children?.[key];
  // Of two equal keys, the last one counts.
  return node?.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

/** It has no members, and no comments either. */
export function isEmpty(text: string, node: Node): boolean {
  return /^[[{]\s*[\]}]$/.test(text.slice(node.offset, endOf(node)));
}

/** Adds a last member to an object, or with no key to a list, in the style of those before it. */
export function append(draft: Draft, container: Node, value: unknown, key?: string): void {
  const { text } = draft;
  const last = container.children?.at(-1);
  const close = endOf(container) - 1;
  // After any comment, which belongs to the member before.
  const at = text.slice(0, close).trimEnd().length;
  const label = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const hasTrailingComma = last !== undefined && commaAfter(text, last) !== undefined;
  const comma = hasTrailingComma ? ',' : '';

  if (last && !/[\r\n]/.test(text.slice(container.offset, close))) {
    splice(draft, at, at, ` ${label}${JSON.stringify(value)}${comma}`);
  } else {
    const outer = indentAt(text, container.offset);
    const indent = last ? indentAt(text, last.offset) : outer + indentUnitOf(text);
    const member = lineEndOf(text) + indent + label + laidOut(value, text, indent) + comma;
    const closing = last || text.slice(at, close).includes('\n') ? '' : lineEndOf(text) + outer;
    splice(draft, at, at, member + closing);
  }
  if (last && !hasTrailingComma) splice(draft, endOf(last), endOf(last), ',');
}

export function replace(draft: Draft, node: Node, value: unknown): void {
  const indent = indentAt(draft.text, node.offset);
  splice(draft, node.offset, endOf(node), laidOut(value, draft.text, indent));
}

/** Takes a value out of its object or list, with one comma and the space before it. */
export function remove(draft: Draft, node: Node): void {
  const { text } = draft;
  const member = node.parent?.type === 'property' ? node.parent : node;
  const siblings = member.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const ownComma = commaAfter(text, member);
  const before = text.slice(0, member.offset).trimEnd();
  // Joining what follows to a line that ends in a comment would comment it out.
  const lastLine = before.slice(before.lastIndexOf('\n') + 1);
  const wouldJoinComment =
    lastLine.replace(/"(?:[^"\\]|\\.)*"/g, '').includes('//') &&
    !/^,?[ \t]*\r?\n/.test(text.slice(endOf(member)));

  if (ownComma !== undefined) splice(draft, ownComma, ownComma + 1);
  splice(draft, wouldJoinComment ? member.offset : before.length, endOf(member));
  const lastComma = ownComma === undefined && previous ? commaAfter(text, previous) : undefined;
  if (lastComma !== undefined) splice(draft, lastComma, lastComma + 1);
}

/** Closes up an empty object or list. */
export function collapse(draft: Draft, container: Node): void {
  splice(draft, container.offset + 1, endOf(container) - 1);
}

function commaAfter(text: string, node: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(node));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function laidOut(value: unknown, text: string, indent: string): string {
  return JSON.stringify(value, null, indentUnitOf(text)).replaceAll('\n', lineEndOf(text) + indent);
}

function indentUnitOf(text: string): string {
  return /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
}

function indentAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf('\n', offset) + 1, offset);
  return line.slice(0, line.length - line.trimStart().length);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
