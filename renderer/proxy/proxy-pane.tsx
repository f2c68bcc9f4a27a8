import type { ReactNode } from 'react';
import { Badge } from '../parts/badge.tsx';
import { Button } from '../parts/button.tsx';
import { Failure } from '../parts/failure.tsx';
import { Pane, PaneBody } from '../parts/pane.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { useProxy } from './proxy-control.tsx';
import { PROXY_FORM_ID, ProxyForm } from './proxy-form.tsx';
import { RunningProxy } from './running-proxy.tsx';

export function ProxyPane(): ReactNode {
  const { request, error, isBusy, stop } = useProxy();
  if (!request.data || request.error) return <Unanswered request={request} />;

  const { running } = request.data;
  const action = running ? (
    <Button disabled={isBusy} onClick={stop}>
      Stop
    </Button>
  ) : (
    <Button key="start" look="primary" type="submit" form={PROXY_FORM_ID} disabled={isBusy}>
      Start
    </Button>
  );
  return (
    <Pane
      label="Proxy"
      heading={<Badge tone={running ? 'good' : 'neutral'}>{running ? 'Running' : 'Off'}</Badge>}
      actions={action}
    >
      <PaneBody>
        <div className="lead">
          <h2>Proxy</h2>
          <p className="muted">
            {running
              ? 'Clients that use it cannot reach their model once you stop it or quit Memoscope.'
              : 'It stands between a client and its model, and makes a receipt whenever the history that is sent shrinks. The client needs no hooks and no transcript.'}
          </p>
        </div>
        <Failure error={error} />
        {running ? <RunningProxy run={running} /> : <ProxyForm />}
      </PaneBody>
    </Pane>
  );
}
