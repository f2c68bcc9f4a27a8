import type { Rule } from '../detection.ts';

export const cutOff: Rule = () => [];
