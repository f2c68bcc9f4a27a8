import { useEffect, useEffectEvent } from 'react';
import type { PageRequest } from '../../shared/bridge.ts';
import type { Link } from '../../shared/links.ts';
import { bridge } from '../client/bridge.ts';
import { useClient } from '../client/hooks.ts';
import { useRegistry } from '../commands/registry.ts';
import { useToasts } from '../parts/toast.tsx';
import { useNavigation } from './navigation.tsx';

/** Runs the menu's commands, and follows links. */
export function usePageRequests(): void {
  const registry = useRegistry();
  const { call } = useClient();
  const { scope: chosen, goTo, open } = useNavigation();
  const toasts = useToasts();

  async function follow({ kind, id: given }: Link): Promise<void> {
    const { id, scope } = await call(kind === 'memory' ? 'show' : 'session', { id: given });
    // Under another project's name, it would pass for that project's.
    goTo({ screen: kind === 'memory' ? 'memories' : 'compactions', scope: chosen && scope.id });
    open({ kind, id });
  }

  const onRequest = useEffectEvent((request: PageRequest) => {
    if ('link' in request)
      follow(request.link).catch((error: unknown) =>
        toasts.showError('That link leads nowhere', error),
      );
    // As with the keys: another dialog would replace the open one, draft and all.
    else if (!document.querySelector('dialog[open]')) registry.find(request.command)?.();
  });
  useEffect(() => bridge?.listen((request) => onRequest(request)), []);
}
