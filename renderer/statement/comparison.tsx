import type { ReactNode } from 'react';
import type { Finding, ItemKind, StatementDetail } from '../../shared/session-views.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { Time } from '../parts/time.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { Passage } from '../text/passage.tsx';
import { DifferenceSentence } from './difference-sentence.tsx';
import { FateBadge } from './fate-badge.tsx';
import { Question } from './question.tsx';

const CAPTIONS: Record<ItemKind, string> = {
  user: 'You said',
  agent: 'The agent noted',
  tool: 'The agent used',
};

/** The chosen compaction's finding, else the latest. */
export function findingOf(
  { findings }: StatementDetail,
  compaction: number | undefined,
): Finding | undefined {
  return findings.find((finding) => finding.compaction === compaction) ?? findings.at(-1);
}

/** A low panel must not show only the lines that lead up to the one that matters. */
function scrollToFocus(quote: HTMLElement | null): void {
  const focus = quote?.querySelector('.focus');
  if (!quote || !focus) return;
  const room = quote.getBoundingClientRect().bottom - focus.getBoundingClientRect().bottom;
  if (room < 0) quote.scrollTop = Math.ceil(-room) + 8;
}

interface Props {
  statement: StatementDetail;
  finding: Finding | undefined;
}

/** What was said, beside the closest thing that the model received after one compaction. */
export function Comparison({ statement, finding }: Props): ReactNode {
  const { open } = useNavigation();
  const { kind, isFromPlan, said, question, time, jump, findings } = statement;
  const caption = isFromPlan ? 'In the plan you approved' : CAPTIONS[kind];
  // The marks belong to the latest finding, and would mislead beside an earlier one.
  const marks = finding === findings.at(-1) ? said.marks : [];
  return (
    <div className="comparison">
      <figure aria-label={caption}>
        <figcaption>
          <span>
            {caption} · <Time time={time} />
          </span>
          <CommandButton
            command="conversation"
            look="link"
            onRun={() =>
              open({ kind: 'conversation', ...jump, words: said.text.slice(...said.focus) })
            }
          >
            Conversation
          </CommandButton>
        </figcaption>
        <div className="quote" tabIndex={0} ref={scrollToFocus}>
          <Question text={question} />
          <Passage {...said} marks={marks} room={240} />
        </div>
      </figure>
      {finding && (
        <Closest
          key={finding.compaction}
          finding={finding}
          speaker={kind === 'user' ? 'You' : 'The agent'}
        />
      )}
    </div>
  );
}

function Closest({ finding, speaker }: { finding: Finding; speaker: string }): ReactNode {
  const { compaction, fate, source, closest, difference, note } = finding;
  const caption =
    closest && source ? `Closest line in ${source}` : `After compaction ${compaction}`;
  return (
    <figure aria-label={caption}>
      <figcaption>
        <span>{caption}</span>
        <FateBadge fate={fate} />
      </figcaption>
      <div className="quote" tabIndex={0} ref={scrollToFocus}>
        {(note || difference) && (
          <p className="finding-note" data-fate={fate}>
            {note ??
              (difference && (
                <DifferenceSentence
                  difference={difference}
                  speaker={speaker}
                  writer={source?.includes('summary') ? 'The summary' : 'That line'}
                />
              ))}
          </p>
        )}
        {closest && <Passage {...closest} room={240} />}
        {!closest && fate === 'missing' && <p className="muted">No line comes close.</p>}
      </div>
    </figure>
  );
}
