import type { Rule } from '../detection.ts';

export const oversized: Rule = () => [];
