import type { ReactNode } from 'react';
import type { ProxyRun } from '../../shared/proxy-views.ts';
import { plural, withCommas } from '../../shared/text.ts';
import { Button } from '../parts/button.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { Section } from '../parts/pane.tsx';
import { Time } from '../parts/time.tsx';
import { distinctName, useNavigation, useOverview } from '../shell/navigation.tsx';
import { shortTime } from '../text/format.ts';

export function RunningProxy({ run }: { run: ProxyRun }): ReactNode {
  return (
    <>
      <Section title="Paste into the client’s shell">
        <ul className="paste-lines">
          {run.lines.map(({ client, line }) => (
            <li key={client}>
              <small>{client}</small>
              <pre>{line}</pre>
              <CopyButton text={line} />
            </li>
          ))}
        </ul>
      </Section>
      <Totals run={run} />
      {run.notes.length > 0 && <Notes notes={run.notes} />}
      <Options run={run} />
    </>
  );
}

function Fact({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li>
      {title}
      <small>{children}</small>
    </li>
  );
}

function Totals({ run }: { run: ProxyRun }): ReactNode {
  const { goTo } = useNavigation();
  const { requests, tokensReceived, tokensSent, receipts, startedAt } = run;
  // Clients that name a folder have their receipts in other projects than the proxy's own.
  const showReceipts = receipts > 0 && (
    <Button look="link" onClick={() => goTo({ screen: 'compactions', scope: null })}>
      Show in Compactions
    </Button>
  );
  return (
    <Section title={`Since ${shortTime(startedAt)}`} action={showReceipts}>
      <ul className="lines proxy-facts" aria-label="Totals">
        <Fact title="Requests">{requests > 0 ? withCommas(requests) : 'None yet'}</Fact>
        {requests > 0 && (
          <>
            <Fact title="Tokens received from clients">{estimate(tokensReceived)}</Fact>
            <Fact title="Tokens sent to the model">
              {estimate(tokensSent)}
              {differenceOf(run)}
            </Fact>
            <Fact title="Receipts">{receipts > 0 ? withCommas(receipts) : 'None yet'}</Fact>
          </>
        )}
      </ul>
    </Section>
  );
}

function estimate(tokens: number): string {
  return `about ${withCommas(Number(tokens.toPrecision(3)))}`;
}

function differenceOf({ tokensReceived, tokensSent }: ProxyRun): string {
  const percent = Math.trunc((100 * (tokensSent - tokensReceived)) / Math.max(1, tokensReceived));
  if (percent === 0) return '';
  return ` · ${withCommas(Math.abs(percent))}% ${percent < 0 ? 'fewer' : 'more'}`;
}

function Notes({ notes }: Pick<ProxyRun, 'notes'>): ReactNode {
  return (
    <Section title="Notes">
      <ul className="lines failures">
        {notes.map(({ message, time, count }) => (
          <li key={message}>
            <span>{message}</span>
            <small>
              {count > 1 && `${plural(count, 'time')} · `}
              <Time time={time} />
            </small>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Options({ run }: { run: ProxyRun }): ReactNode {
  const { projects } = useOverview();
  const { upstream, scope, restore, budget } = run;
  const project = projects.find(({ id }) => id === scope);
  return (
    <Section title="Options" action={<small>Stop it to change them</small>}>
      <ul className="lines proxy-facts">
        <Fact title="Upstream">{upstream}</Fact>
        {project && <Fact title="Project">{distinctName(project, projects)}</Fact>}
        <Fact title="Restore">{restore ? 'On' : 'Off'}</Fact>
        <Fact title="Budget">{budget === null ? 'None' : plural(budget, 'token')}</Fact>
      </ul>
    </Section>
  );
}
