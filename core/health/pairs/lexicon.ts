/** Looks words and phrases up in the lists under `words/`. */
import { stemmer } from 'stemmer';
import { ACTIONS, LESSER_SENSES } from './words/actions.ts';
import { CHOICES, DENIALS } from './words/choices.ts';
import { SCOPES } from './words/contrasts.ts';
import { CONVENTIONS } from './words/conventions.ts';
import { EVERYDAY, EVERYDAY_SYNONYMS, GRAMMAR, LIGHT_VERBS } from './words/grammar.ts';
import { ATTRIBUTES, THINGS } from './words/things.ts';

export type Mark = keyof typeof GRAMMAR | 'denial';
export type Kind = 'option' | 'scope' | 'attribute' | 'thing' | 'action' | 'light' | 'everyday';

/** The options of one choice, or the cases of one scope. */
export interface Family {
  id: string;
  /** The ideas that it is a choice for. */
  topics: string[];
  /** Common words that are options only against another of the family. */
  standIns: string[];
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

/** What a list says of a word. Without an `id`, the word is its own idea. */
interface Meaning {
  id?: string;
  role: Entry['role'];
  family?: Family;
}

/** The words that start alike. Stemming them all would take longer than most checks do. */
interface Shelf {
  words: string[];
  meanings: Meaning[];
  page?: Page;
}

interface Page {
  /** By spelling. The words of a phrase are joined by `_`. */
  entries: Map<string, Entry>;
  byBase: Map<string, Entry>;
  byStem: Map<string, Entry>;
  /** The first stems of phrases. */
  openings: Set<string>;
}

const BRITISH = /(?<=\w{3}[iy])s(?=e[sdr]?$|ing$|ations?$)/;
const LONGEST_PHRASE = 4;
const [FIRST_HAN, Y, I, JOINER] = [0x3000, 121, 105, 95];

let shelves: Map<number, Shelf> | undefined;

export function groupsIn(list: string): string[][] {
  return list
    .trim()
    .split(/ \| |\n +/)
    .map((group) => group.split(' '));
}

/** A word's first character in Chinese, and otherwise its first three, which an ending leaves alone. */
function shelfKey(word: string): number {
  const first = word.charCodeAt(0);
  if (first > FIRST_HAN) return -first;
  const third = word.length > 2 ? word.charCodeAt(2) : JOINER;
  return (first << 14) + ((word.charCodeAt(1) || JOINER) << 7) + (third === Y ? I : third);
}

/** A word's first role stands, so the order here decides between its meanings. */
function shelve(): Map<number, Shelf> {
  const all = new Map<number, Shelf>();
  const add = (words: string[], meaning: Meaning): void => {
    for (let index = 0; index < words.length; index += 1) {
      const word = words[index] as string;
      const key = shelfKey(word);
      const shelf = all.get(key);
      shelf?.words.push(word);
      shelf?.meanings.push(meaning);
      if (!shelf) all.set(key, { words: [word], meanings: [meaning] });
    }
  };
  for (const [role, words] of Object.entries({ ...GRAMMAR, denial: DENIALS }))
    add(words.trim().split(/\s+/), { role: role as Mark });
  for (const [role, list] of Object.entries({ option: CHOICES + CONVENTIONS, scope: SCOPES }))
    for (const [index, line] of list.trim().split(/\n +/).entries()) {
      const [members = '', topics] = line.split(': ').reverse();
      const [options = '', standIns] = members.split(' ? ');
      const family = {
        id: `~${role}${index}`,
        topics: topics?.split(' ') ?? [],
        standIns: standIns?.split(' ') ?? [],
      };
      for (const group of groupsIn(options)) {
        add(group, { id: group[0]?.replace('^', ''), role: role as Kind, family });
        if (group[0]?.startsWith('^')) family.standIns.push(group[0].slice(1));
      }
    }
  const ideas = Object.entries({ attribute: ATTRIBUTES, thing: THINGS, action: ACTIONS }).map(
    ([role, list]) => [role as Kind, groupsIn(list)] as const,
  );
  for (const [role, groups] of ideas)
    add(
      groups.map(([name = '']) => name),
      { role },
    );
  for (const group of groupsIn(EVERYDAY_SYNONYMS)) add(group, { id: group[0], role: 'everyday' });
  for (const [role, list] of Object.entries({ light: LIGHT_VERBS, everyday: EVERYDAY }))
    add(list.trim().split(/\s+/), { role: role as Kind });
  for (const [role, groups] of ideas)
    for (const group of groups) add(group, { id: group[0], role });
  for (const group of groupsIn(LESSER_SENSES)) add(group, { id: group[0], role: 'action' });
  return all;
}

function pageOf(word: string): Page | undefined {
  const shelf = (shelves ??= shelve()).get(shelfKey(word));
  return shelf && (shelf.page ??= read(shelf));
}

function read({ words, meanings }: Shelf): Page {
  const page: Page = {
    entries: new Map(),
    byBase: new Map(),
    byStem: new Map(),
    openings: new Set(),
  };
  const { entries, byBase, byStem, openings } = page;
  for (const [index, word] of words.entries()) {
    const { id = word, role, family } = meanings[index] as Meaning;
    const entry = entries.getOrInsert(word, { id, role, senses: [], families: [] });
    if (entry.id === id && family) entry.families.push(family);
    else if (role !== 'light' && role !== 'everyday') addSenses(entry, [id]);
  }
  for (const [word, entry] of entries) {
    const stems = word > '\u3000' ? [] : word.split('_').map(stemOf);
    // "Useful" is no form of "use".
    if (stems.length === 0 || (stems.length === 1 && entry.role in GRAMMAR)) continue;
    byStem.getOrInsert(stems.join('_'), entry);
    if (stems.length > 1) openings.add(stems[0] ?? '');
    // "Tracked" can mean whatever "tracking" can.
    const first = byBase.getOrInsert(baseOf(word), entry);
    addSenses(first, [entry.id, ...entry.senses]);
    addSenses(entry, [first.id, ...first.senses]);
  }
  return page;
}

function addSenses({ id, senses }: Entry, ideas: string[]): void {
  for (const idea of ideas) if (idea !== id && !senses.includes(idea)) senses.push(idea);
}

/** Without its inflection. A stem goes further, and makes one word of "products" and "production". */
function baseOf(word: string): string {
  return word.replace(/(?<=\w{3})(?:(?<!s)s|es?|ed|ing)$/, '');
}

/** All that is asked of a word, since most words come many times. */
interface Word {
  stem: string;
  /** Null where no list has it, and undefined until one is asked. */
  entry?: Entry | null;
}

const known = new Map<string, Word>();
const MOST_KNOWN = 100_000;

function wordOf(spelling: string): Word {
  let word = known.get(spelling);
  if (word) return word;
  // The stemmer knows only American spelling, and is slow to find that a word has no ending.
  const hasEnding = /[sdgeylnrtcim]$/.test(spelling) && spelling !== 'its';
  word = { stem: hasEnding ? stemmer(spelling.replace(BRITISH, 'z')) : spelling, entry: undefined };
  if (known.size > MOST_KNOWN) known.clear();
  known.set(spelling, word);
  return word;
}

export function stemOf(spelling: string): string {
  return wordOf(spelling).stem;
}

export function entryOf(spelling: string): Entry | undefined {
  const word = wordOf(spelling);
  if (word.entry === undefined) {
    const page = pageOf(spelling);
    word.entry =
      page?.entries.get(spelling) ??
      page?.byBase.get(baseOf(spelling)) ??
      page?.byStem.get(word.stem) ??
      null;
  }
  return word.entry ?? undefined;
}

/** In this very spelling. */
export function isListed(spelling: string): boolean {
  return pageOf(spelling)?.entries.has(spelling) === true;
}

/** What a common word means when it is written as a name: Linear, Unity. */
export function productOf(name: string): Entry | undefined {
  return pageOf(`^${name}`)?.entries.get(`^${name}`);
}

/** The longest phrase of two or more of these words that starts at `start`. */
export function phraseAt(words: string[], start: number): Phrase | undefined {
  const first = words[start] ?? '';
  const page = pageOf(first.length === 1 ? `${first}_${words[start + 1]}` : first);
  if (!page?.openings.size || !page.openings.has(stemOf(first))) return undefined;
  const keys = words.slice(start, start + LONGEST_PHRASE).map(stemOf);
  for (let length = keys.length; length > 1; length -= 1) {
    const entry = page.byStem.get(keys.slice(0, length).join('_'));
    // "File name" has every sense of "filename".
    if (entry) return { entry: page.entries.get(keys.slice(0, length).join('')) ?? entry, length };
  }
  return undefined;
}

/** The listed Chinese words that start at `start`. */
export function hanWordsAt(run: string, start: number): [string, Entry][] {
  const found: [string, Entry][] = [];
  pageOf(run.charAt(start))?.entries.forEach((entry, word) => {
    if (run.startsWith(word, start)) found.push([word, entry]);
  });
  return found;
}
