import type { Screen } from '../../shared/screens.ts';
import { plural } from '../../shared/text.ts';
import type { Overview } from '../../shared/views.ts';

/** The most useful thing to look at first, and what a button that leads there says. */
export function firstStop({ inboxCount, projects }: Overview): { screen: Screen; label: string } {
  const findings = projects.reduce((sum, { findingCount }) => sum + findingCount, 0);
  if (inboxCount > 0) return { screen: 'inbox', label: `Review ${plural(inboxCount, 'item')}` };
  if (findings > 0) return { screen: 'health', label: `See ${plural(findings, 'finding')}` };
  return { screen: 'memories', label: 'Browse memories' };
}
