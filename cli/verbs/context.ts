import type { Verb } from '../verb.ts';

export const CONTEXT_VERBS: Verb[] = [];
