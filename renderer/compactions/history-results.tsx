import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { HistoryMatch } from '../../shared/session-views.ts';
import { useOperation } from '../client/hooks.ts';
import { LinkList } from '../list/link-list.tsx';
import { rowsOf } from '../list/rows.ts';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { dotted, shortTime } from '../text/format.ts';
import { revealed } from '../text/markup.ts';

const MOST_MATCHES = 50;

export function HistoryResults({ search }: { search: string }): ReactNode {
  const { scopes, open } = useNavigation();
  const input = {
    scopes,
    search: search.trim(),
    isTyping: !search.endsWith(' '),
    limit: MOST_MATCHES,
  };
  const request = useOperation('history', input);

  if (!request.data || request.error) return <Unanswered request={request} />;
  if (request.data.length === 0) {
    return (
      <Empty icon={<SearchX />} title="Nothing matches">
        This searches what you and the agents said in the conversations that were copied.
      </Empty>
    );
  }
  // Agents say and run far more than the person does, and would bury their words.
  const matches = request.data
    .toSorted((a, b) => Number(b.speaker === 'person') - Number(a.speaker === 'person'))
    .map((match) => ({
      ...match,
      id: `${match.jump.session} ${match.jump.record}`,
    }));
  return (
    <LinkList
      label="Matches"
      // The cursor goes back to the top whenever another match is the best.
      rows={rowsOf(matches[0]?.id ?? '', matches)}
      renderRow={(match) => <MatchSummary match={match} search={input.search} />}
      onOpen={({ jump }) => open({ kind: 'conversation', ...jump })}
    />
  );
}

function MatchSummary({ match, search }: { match: HistoryMatch; search: string }): ReactNode {
  const { text, speaker, harnessName, title, time } = match;
  // Letters and digits only, so the words need no escaping.
  const words = search.match(/[\p{L}\p{N}]{2,}/gu);
  const parts = words
    ? revealed(text).split(new RegExp(`(${words.join('|')})`, 'iu'))
    : [revealed(text)];
  return (
    <>
      <p className="row-text match" dir="auto">
        {parts.map((part, index) => (index % 2 === 1 ? <mark key={index}>{part}</mark> : part))}
      </p>
      <p className="row-facts">
        <span>{dotted(speaker === 'person' ? 'You' : harnessName, shortTime(time), title)}</span>
      </p>
    </>
  );
}
