import type { Rule } from '../detection.ts';

export const notLoaded: Rule = () => [];
