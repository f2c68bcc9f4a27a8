import type { ReactNode } from 'react';
import { messageOf } from '../../shared/errors.ts';
import type { Finding } from '../../shared/health-views.ts';
import { useOperation } from '../client/hooks.ts';
import { COMMANDS } from '../commands/catalog.ts';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { InlineText } from '../text/memory-text.tsx';
import { FileChanges } from '../verdicts/plan-preview.tsx';

const CHORDS = [COMMANDS.fix.keys[0], COMMANDS.secondFix.keys[0]];

interface Props {
  finding: Finding;
  onFix: (choice: number) => void;
}

/** Every fix with its diff, so that choosing between them takes no clicks. */
export function Fixes({ finding: { id, fixes }, onFix }: Props): ReactNode {
  const isChoice = fixes.length > 1;
  return (
    <Section title={isChoice ? 'Ways to fix it' : 'The fix'}>
      <ul className="fixes">
        {fixes.map((title, choice) => (
          <li key={choice}>
            <header>
              <strong dir="auto">
                <InlineText text={title} />
              </strong>
              {isChoice && (
                <Button chord={CHORDS[choice]} onClick={() => onFix(choice)}>
                  Apply
                </Button>
              )}
            </header>
            <FixPreview id={id} choice={choice} />
          </li>
        ))}
      </ul>
    </Section>
  );
}

function FixPreview(input: { id: string; choice: number }): ReactNode {
  const { data: plan, error } = useOperation('previewFix', input);
  if (error) return <p className="warning-text">{messageOf(error)}</p>;
  if (!plan) return null;
  return (
    <>
      <FileChanges files={plan.files} />
      {plan.dropsSecret && <p className="warning-text">Undo cannot put the secret back.</p>}
    </>
  );
}
