/** Looks words and phrases up in the lists under `words/`. */
import { stemmer } from 'stemmer';
import { CHOICES, DENIALS } from './words/choices.ts';
import { ACTIONS, ATTRIBUTES, SCOPES, THINGS } from './words/concepts.ts';
import { EVERYDAY, EVERYDAY_SYNONYMS, GRAMMAR, LIGHT_VERBS } from './words/grammar.ts';

export type Mark = keyof typeof GRAMMAR | 'denial';
export type Kind = 'option' | 'scope' | 'attribute' | 'thing' | 'action' | 'light' | 'everyday';

/** The options of one choice, or the cases of one scope. */
export interface Family {
  id: string;
  /** The ideas that it is a choice for. */
  topics: string[];
}

export interface Entry {
  id: string;
  role: Kind | Mark;
  /** The other ideas that the word can stand for. */
  senses: string[];
  families: Family[];
}

interface Phrase {
  entry: Entry;
  /** In words. */
  length: number;
}

interface Lexicon {
  /** By spelling. The words of a phrase are joined by `_`. */
  entries: Map<string, Entry>;
  /** The first stems of phrases. */
  openings: Set<string>;
  byStem: Map<string, Entry>;
}

const BRITISH = /(?<=\w{3}[iy])s(?=e[sdr]?$|ing$|ations?$)/;
const LONGEST_HAN = 6;
const LONGEST_PHRASE = 4;

let lexicon: Lexicon | undefined;

export function groupsIn(list: string): string[][] {
  return list
    .trim()
    .split(/[|\n]/)
    .map((group) => group.trim().split(' '));
}

/** A word's first role stands, so the order here decides between its meanings. */
function build(): Lexicon {
  const entries = new Map<string, Entry>();
  const add = (word: string, id: string, role: Entry['role'], family?: Family): void => {
    const entry = entries.get(word) ?? { id, role, senses: [], families: [] };
    entries.set(word, entry);
    if (entry.id !== id) entry.senses.push(id);
    else if (family) entry.families.push(family);
  };
  for (const [mark, words] of Object.entries({ ...GRAMMAR, denial: DENIALS }))
    for (const word of groupsIn(words).flat()) add(word, word, mark as Mark);
  for (const [role, list] of [
    ['option', CHOICES],
    ['scope', SCOPES],
  ] as const)
    for (const [index, line] of list.trim().split('\n').entries()) {
      const [members = '', topics] = line.split(':').reverse();
      const family = { id: `~${role}${index}`, topics: topics?.trim().split(' ') ?? [] };
      for (const group of groupsIn(members))
        for (const word of group) add(word, group[0] ?? word, role, family);
    }
  const ideas = Object.entries({ attribute: ATTRIBUTES, thing: THINGS, action: ACTIONS }).flatMap(
    ([role, list]) => groupsIn(list).map((group) => ({ role: role as Kind, group })),
  );
  for (const { role, group } of ideas) add(group[0] ?? '', group[0] ?? '', role);
  for (const group of groupsIn(EVERYDAY_SYNONYMS))
    for (const word of group) add(word, group[0] ?? word, 'everyday');
  for (const [role, list] of Object.entries({ light: LIGHT_VERBS, everyday: EVERYDAY }))
    for (const word of groupsIn(list).flat()) if (!entries.has(word)) add(word, word, role as Kind);
  for (const { role, group } of ideas) for (const word of group) add(word, group[0] ?? word, role);

  const [openings, byStem] = [new Set<string>(), new Map<string, Entry>()];
  for (const [word, entry] of entries) {
    if (word > '\u3000') continue;
    const stems = word.split('_').map(stemOf);
    const key = stems.join('_');
    // "Useful" is no form of "use".
    const isInflected = stems.length > 1 || !(entry.role in GRAMMAR);
    if (isInflected && !byStem.has(key)) byStem.set(key, entry);
    if (stems.length > 1) openings.add(stems[0] ?? '');
  }
  return { entries, openings, byStem };
}

const stems = new Map<string, string>();
const CACHED_STEMS = 100_000;

export function stemOf(word: string): string {
  let stem = stems.get(word);
  if (stem !== undefined) return stem;
  // The stemmer knows only American spelling, and is slow to find that a word has no ending.
  stem = /[sdgeylnrtcim]$/.test(word) ? stemmer(word.replace(BRITISH, 'z')) : word;
  if (stems.size > CACHED_STEMS) stems.clear();
  stems.set(word, stem);
  return stem;
}

export function entryOf(word: string): Entry | undefined {
  const { entries, byStem } = (lexicon ??= build());
  return entries.get(word) ?? byStem.get(stemOf(word));
}

/** The longest phrase of two or more of these words that starts at `start`. */
export function phraseAt(words: string[], start: number): Phrase | undefined {
  const { entries, openings, byStem } = (lexicon ??= build());
  if (!openings.has(stemOf(words[start] ?? ''))) return undefined;
  const keys = words.slice(start, start + LONGEST_PHRASE).map(stemOf);
  for (let length = keys.length; length > 1; length -= 1) {
    const entry = byStem.get(keys.slice(0, length).join('_'));
    // "File name" has every sense of "filename".
    if (entry) return { entry: entries.get(keys.slice(0, length).join('')) ?? entry, length };
  }
  return undefined;
}

/** The longest listed word of two or more characters that ends at `end`. */
export function hanWordBefore(run: string, end: number): string | undefined {
  const { entries } = (lexicon ??= build());
  for (let start = Math.max(0, end - LONGEST_HAN); start < end - 1; start += 1)
    if (entries.has(run.slice(start, end))) return run.slice(start, end);
  return undefined;
}
