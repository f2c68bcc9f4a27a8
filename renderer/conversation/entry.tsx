import { ChevronRight } from 'lucide-react';
import { memo, useState, type ReactNode } from 'react';
import type { Compaction, ConversationEntry, Span } from '../../shared/session-views.ts';
import { excerpt } from '../../shared/text.ts';
import { isTrim, triggerWords } from '../../shared/triggers.ts';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { Question } from '../statement/question.tsx';
import { dotted, fullTime } from '../text/format.ts';
import { revealed } from '../text/markup.ts';
import { Passage } from '../text/passage.tsx';
import { WordDiff } from '../text/word-diff.tsx';

const SPEAKERS = { prompt: 'You', task: 'Task from the parent agent', reply: 'Agent' };
const FOLDED_LABELS = { call: 'Tool', load: 'Loaded', notice: 'Notice', summary: 'Summary' };
const MESSAGE_ROOM = 900;
const LINE_LENGTH = 160;

interface Props {
  entry: ConversationEntry;
  /** The person jumped here. */
  isTarget: boolean;
  /** The part that they came for. */
  words?: string;
  /** What the session knows of an entry that is a compaction. */
  compaction?: Compaction;
}

/** Memoised, because a live conversation is fetched again with every line that it gains. */
export const Entry = memo(function Entry(props: Props): ReactNode {
  const { entry, isTarget } = props;
  return (
    <li
      tabIndex={-1}
      data-kind={entry.kind}
      data-abandoned={entry.isAbandoned}
      aria-current={isTarget || undefined}
    >
      <EntryContent {...props} />
    </li>
  );
});

function EntryContent({ entry, isTarget, words, compaction }: Props): ReactNode {
  const { kind, label, text, question, time, isAbandoned } = entry;
  switch (kind) {
    case 'compaction':
      return <Divider entry={entry} compaction={compaction} />;
    case 'prompt':
    case 'task':
    case 'reply':
      return (
        <>
          <header>
            <strong>{SPEAKERS[kind]}</strong> <span>{dotted(label, fullTime(time))}</span>
            {isAbandoned && <Abandoned />}
          </header>
          <Question text={question} />
          <Passage
            text={text}
            marks={marksOf(text, words)}
            room={isTarget ? Infinity : MESSAGE_ROOM}
            isStyled
          />
        </>
      );
    default:
      return <Folded entry={entry} label={label || FOLDED_LABELS[kind]} isTarget={isTarget} />;
  }
}

function Divider({ entry, compaction }: Pick<Props, 'entry' | 'compaction'>): ReactNode {
  const name = compaction
    ? dotted(`Compaction ${compaction.number}`, triggerWords(compaction.trigger))
    : entry.label || 'Compaction';
  // A trim can come with every turn, where the messages around it have the time already.
  const isQuiet = compaction !== undefined && isTrim(compaction);
  return (
    <p className="divider" data-quiet={isQuiet} title={compaction?.caveat ?? undefined}>
      <span>{dotted(name, !isQuiet && fullTime(entry.time))}</span>
    </p>
  );
}

function marksOf(text: string, words: string | undefined): Span[] {
  const start = words && words !== text ? text.indexOf(words) : -1;
  return words && start >= 0 ? [[start, start + words.length]] : [];
}

function Abandoned(): ReactNode {
  return (
    <span title="On a branch that was cancelled or rewound. The model no longer has it.">
      <Badge>Abandoned</Badge>
    </span>
  );
}

/** One line that opens. What it hides is drawn only then. */
function Folded({ entry, label, isTarget }: Props & { label: string }): ReactNode {
  const { open } = useNavigation();
  const [isOpen, setOpen] = useState(isTarget);
  const { text, removed, added, output, isError, isAbandoned, subagent } = entry;
  const line = excerpt(text, LINE_LENGTH);
  return (
    <>
      <div className="folded">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight />
          <span>{label}</span>
          {(!isOpen || line === text) && <span className="folded-text">{revealed(line)}</span>}
          {isError && <Badge tone="bad">Failed</Badge>}
          {isAbandoned && <Abandoned />}
        </button>
        {subagent && (
          <Button look="link" onClick={() => open({ kind: 'conversation', session: subagent })}>
            Open subagent
          </Button>
        )}
      </div>
      {isOpen && (
        <div className="unfolded">
          {line !== text && <pre aria-label="Text">{revealed(text)}</pre>}
          {removed !== null && (
            <pre aria-label="Change">
              <WordDiff before={removed} after={added} />
            </pre>
          )}
          {removed === null && added && <pre aria-label="Input">{revealed(added)}</pre>}
          {output && (
            <pre aria-label="Output" className="muted">
              {revealed(output)}
            </pre>
          )}
        </div>
      )}
    </>
  );
}
