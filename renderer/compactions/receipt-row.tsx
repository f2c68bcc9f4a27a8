import type { ReactNode } from 'react';
import { FATE_LABELS, type Fate, type Statement } from '../../shared/session-views.ts';
import { excerpt } from '../../shared/text.ts';
import { Badge } from '../parts/badge.tsx';
import { FateBadge } from '../statement/fate-badge.tsx';
import { Question } from '../statement/question.tsx';
import { awaitsDecision, standingLabel, standingMeaning } from '../statement/standing.ts';
import { revealed } from '../text/markup.ts';
import { Excerpt } from '../text/memory-text.tsx';

const TEXT_LENGTH = 400;

interface Props {
  statement: Statement;
  columns: { number: number; fate: Fate | null | undefined }[];
  picked: number | undefined;
  onPick: (compaction: number) => void;
}

export function ReceiptRow({ statement, columns, picked, onPick }: Props): ReactNode {
  const { kind, text, question, isFromPlan, standing } = statement;
  const label = standingLabel(statement);
  return (
    <div className="receipt-row">
      <div>
        <Question text={question} />
        <p className="row-text" dir="auto">
          {isFromPlan && (
            <>
              <Badge>Plan</Badge>{' '}
            </>
          )}
          {kind === 'tool' ? (
            <span className="path">{revealed(excerpt(text, TEXT_LENGTH))}</span>
          ) : (
            <Excerpt text={text} length={TEXT_LENGTH} />
          )}
        </p>
      </div>
      {columns.map(({ number, fate }) => {
        if (!fate) return <span key={number} />;
        const name = `After ${number}: ${FATE_LABELS[fate]}`;
        return (
          <button
            key={number}
            type="button"
            className="fate-cell"
            tabIndex={-1}
            aria-label={name}
            aria-pressed={number === picked}
            title={name}
            onClick={() => onPick(number)}
          >
            <FateBadge fate={fate} />
          </button>
        );
      })}
      <span className="standing" title={`${label}. ${standingMeaning(statement)}`}>
        {awaitsDecision(statement) ? (
          <Badge tone={standing === 'pending' ? 'warning' : undefined}>{label}</Badge>
        ) : (
          label
        )}
      </span>
    </div>
  );
}
