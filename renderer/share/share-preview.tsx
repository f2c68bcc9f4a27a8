import type { ReactNode } from 'react';
import type { Plan } from '../../shared/views.ts';
import { Callout } from '../parts/callout.tsx';
import { shortPath } from '../text/format.ts';
import { FileChanges } from '../verdicts/plan-preview.tsx';
import type { Destination } from './destinations.ts';

interface Props {
  plan: Plan;
  destination: Destination;
  privateFile: string | null;
}

export function SharePreview({ plan, destination, privateFile }: Props): ReactNode {
  const { input, note, isPrivate } = destination;
  const arrival = plan.files.find(({ hunks }) => hunks.some(({ after }) => after !== ''));
  return (
    <>
      {privateFile && arrival && !isPrivate && (
        <Callout tone="warning" title="A private memory goes into the repository">
          <p>
            It is now in <span className="path">{shortPath(privateFile)}</span>, which is yours
            alone. Once <span className="path">{arrival.path}</span> is committed, everyone who has
            the repository can read it.
          </p>
        </Callout>
      )}
      <FileChanges files={plan.files} />
      {input.scope && !arrival && (
        <p className="muted">It goes into no file there, so only connected agents will get it.</p>
      )}
      {plan.warning && <p className="muted">{plan.warning}</p>}
      {note && <p className="muted">{note}</p>}
      {input.harness && (
        <p className="muted">The copies stay one memory, so one correction changes them all.</p>
      )}
    </>
  );
}
