import type { Finding, FindingRule } from '../../shared/health-views.ts';
import type { Tone } from '../parts/badge.tsx';

export const RULE_NAMES: Record<FindingRule, string> = {
  secret: 'Secret',
  'hidden-text': 'Hidden text',
  conflict: 'Conflict',
  stale: 'Out of date',
  'cut-off': 'Cut off',
  'failed-write': 'Never saved',
  'broken-link': 'Broken link',
  'not-loaded': 'Never loaded',
  'old-handoff': 'Old handoff',
  duplicate: 'Said twice',
  oversized: 'Too long',
};

export const SEVERITIES: Record<Finding['severity'], { heading: string; tone: Tone }> = {
  error: { heading: 'Errors', tone: 'bad' },
  warning: { heading: 'Warnings', tone: 'warning' },
};
