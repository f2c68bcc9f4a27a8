import type { Rule } from '../detection.ts';

export const brokenLink: Rule = () => [];
