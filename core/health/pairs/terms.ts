/** The words of a statement, and the parts that they play in it. */
import type { Span } from '../../../shared/session-views.ts';
import type { Amount } from './amounts.ts';
import type { Entry } from './lexicon.ts';

export interface Token extends Omit<Entry, 'role'> {
  /** A `word` is one that no list has, a `literal` is a path or code, and a `break` ends a clause. */
  role: Entry['role'] | 'word' | 'literal' | 'amount' | 'break';
  /** In lower case. */
  spelling: string;
  span: Span;
  /** The ideas that a literal, a phrase or a compound is made of. */
  parts: string[];
  /** It is written as code or with a capital, or in Latin letters amid Chinese. */
  isName: boolean;
  /** It stands between backticks. */
  isCode: boolean;
  amount?: Amount;
}

export type Bound = 'most' | 'least';

export interface Term extends Token {
  /** How much it tells about what the statement is about. */
  weight: number;
  clause: number;
  /** Its clause forbids or turns down what it names. */
  isDenied: boolean;
  /** It stands in a phrase that says when or where the rule holds. */
  isQualifier: boolean;
  /** Its clause says when the rule holds. */
  isCondition: boolean;
  /** Its clause says what the rule is for. */
  isPurpose: boolean;
  /** It follows a word such as "to" or "than", so that its place decides its role. */
  isDirected: boolean;
  /** It stands where the answer to "which?" would: "built with …", "the default is …". */
  isAnswer: boolean;
  /** It is given as the value of a setting: "the log level is …". */
  isValue: boolean;
  /** The next term follows it at once, as a noun follows its modifier. */
  isModifier: boolean;
  bound?: Bound;
}

export type Writing = Pick<Token, 'spelling' | 'span' | 'isName' | 'isCode'>;

const NONE: never[] = [];

/** It has room for the part that it may play. A second object for each term would slow a large check. */
export function tokenOf(
  { spelling, span, isName, isCode }: Writing,
  meaning: Entry | Token['role'],
  id = spelling,
): Term {
  const isListed = typeof meaning !== 'string';
  return {
    id: isListed ? meaning.id : id,
    role: isListed ? meaning.role : meaning,
    senses: isListed ? meaning.senses : NONE,
    families: isListed ? meaning.families : NONE,
    spelling,
    span,
    parts: NONE,
    isName,
    isCode,
    amount: undefined,
    weight: 0.5,
    clause: 0,
    isDenied: false,
    isQualifier: false,
    isCondition: false,
    isPurpose: false,
    isDirected: false,
    isAnswer: false,
    isValue: false,
    isModifier: false,
    bound: undefined,
  };
}
