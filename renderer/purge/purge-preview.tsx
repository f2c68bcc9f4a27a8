import type { ReactNode } from 'react';
import type { PurgeReport, Version } from '../../shared/snapshot-views.ts';
import { listOf, plural } from '../../shared/text.ts';
import { headline } from '../memory/memory-row.tsx';
import { Callout } from '../parts/callout.tsx';
import { Section } from '../parts/pane.tsx';
import { Excerpt } from '../text/memory-text.tsx';

const MOST_LISTED = 50;

const KEPT_OUT = {
  memory: 'Refuses the same text from now on',
  session: 'Never reads the session again',
  project: 'Never reads the project again',
};

function consequencesOf(report: PurgeReport): string[] {
  const { kind, memories, sessions, quotingSessions, backups, outside } = report;
  const erased = [
    memories > 0 && `${plural(memories, 'memory', 'memories')} with all versions`,
    sessions > 0 && plural(sessions, 'conversation'),
  ].filter((part) => part !== false);
  return [
    erased.length > 0 && `Erases ${listOf(erased)}.`,
    quotingSessions > 0 &&
      (kind === 'session'
        ? `Erases all that it shares with ${plural(quotingSessions, 'other conversation')}.`
        : `Blanks the text in ${plural(quotingSessions, 'conversation')} that ${quotingSessions === 1 ? 'quotes' : 'quote'} it.`),
    backups > 0 && `Replaces ${plural(backups, 'backup')} with a new one.`,
    report.damagedStores > 0 && 'Deletes the damaged store that a recovery set aside.',
    `${KEPT_OUT[kind]}, unless you allow it under Snapshots.`,
    outside.length > 0 &&
      `Leaves the text in ${plural(outside.length, 'place')} outside Memoscope, listed afterwards.`,
    kind === 'memory' &&
      outside.some((place) => place.kind === 'memory file') &&
      'Agents go on reading it in its file. To take it out of there, revoke it first.',
  ].filter((line) => line !== false);
}

export function PurgePreview({ report }: { report: PurgeReport }): ReactNode {
  return (
    <>
      <p className="quote" dir="auto">
        <Excerpt text={report.title} length={300} />
      </p>
      <Callout tone="bad" title="This cannot be undone.">
        <ul className="consequences">
          {consequencesOf(report).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Callout>
      <Memories title="These say it too, and are erased whole" memories={report.emptiedMemories} />
      <Memories
        title="These quote it, and lose the versions that do"
        memories={report.quotingMemories}
      />
      <Memories title="The session wrote these, and they stay" memories={report.keptMemories} />
    </>
  );
}

function Memories({ title, memories }: { title: string; memories: Version[] }): ReactNode {
  if (memories.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="boxed" tabIndex={0}>
        {memories.slice(0, MOST_LISTED).map((memory) => (
          <li key={memory.id} dir="auto">
            <Excerpt text={headline(memory)} length={200} />{' '}
            <small className="muted">{memory.scope.name}</small>
          </li>
        ))}
        {memories.length > MOST_LISTED && (
          <li className="muted">and {plural(memories.length - MOST_LISTED, 'other')}</li>
        )}
      </ul>
    </Section>
  );
}
