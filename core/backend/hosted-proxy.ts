/** The proxy that the window starts and stops. */
import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import { PERSONAL } from '../../shared/model.ts';
import {
  DEFAULT_PROXY_PORT,
  type ProxyOptions,
  type ProxyStatus,
} from '../../shared/proxy-views.ts';
import type { Store } from '../ledger/store.ts';
import type { RunningProxy, Surroundings } from '../proxy/proxy.ts';

export interface HostedProxy {
  status(store: Store): ProxyStatus;
  start(store: Store, input: Input<'startProxy'>): Promise<void>;
  stop(): Promise<void>;
}

export function hostProxy(surroundings: Surroundings): HostedProxy {
  let starting: Promise<RunningProxy> | undefined;
  let running: RunningProxy | undefined;
  return {
    status(store) {
      const last = store.value<string>('SELECT json FROM proxy_options');
      return {
        running: running?.view() ?? null,
        last: last === undefined ? null : (JSON.parse(last) as ProxyOptions),
      };
    },
    async start(
      store,
      { upstream, port = DEFAULT_PROXY_PORT, restore = false, budget = null, scope = PERSONAL },
    ) {
      if (starting) throw new MemoscopeError('refused', 'The proxy is running. Stop it first.');
      const options = { upstream, port, restore, budget, scope };
      starting = import('../proxy/proxy.ts').then(({ startProxy }) =>
        startProxy(options, surroundings),
      );
      running = await starting.catch((error: unknown) => {
        starting = undefined;
        throw error;
      });
      store.write(() =>
        store.run('REPLACE INTO proxy_options VALUES (1, ?)', JSON.stringify(options)),
      );
    },
    async stop() {
      const stopping = await starting?.catch(() => undefined);
      [starting, running] = [undefined, undefined];
      await stopping?.stop();
      surroundings.onChange();
    },
  };
}
