import type { ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { dotted } from '../text/format.ts';
import { ConversationsDialog } from './conversations-dialog.tsx';

/** A transcript that could not be read may have no session in the list to say so. */
export function ReadingProblems(): ReactNode {
  const dialogs = useDialogs();
  const { projects = [], problems = [] } = useOperation('transcripts', {}).data ?? {};
  const skipped = projects.reduce((sum, each) => sum + (each.isLeftOut ? 0 : each.skippedLines), 0);
  const summary = dotted(
    problems.length > 0 && `${plural(problems.length, 'transcript')} could not be read in full`,
    skipped > 0 && `${plural(skipped, 'line')} skipped`,
  );
  if (!summary) return null;
  return (
    <p className="reading-problems" role="note">
      {summary}
      <Button look="link" onClick={() => dialogs.open(<ConversationsDialog />)}>
        Details
      </Button>
    </p>
  );
}
