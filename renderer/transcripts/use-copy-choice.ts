import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { Outputs } from '../../shared/api.ts';
import type { ProjectTranscripts } from '../../shared/session-views.ts';
import { useClient, useOperation } from '../client/hooks.ts';
import { useOverview } from '../shell/navigation.tsx';
import { useFirstTicks, type Ticks } from './first-ticks.tsx';

export interface CopyChoice {
  request: UseQueryResult<Outputs['transcripts']>;
  /** The projects that are ticked. */
  chosen: ProjectTranscripts[];
  choose: (projects: ProjectTranscripts[], isChosen: boolean) => void;
  /** Saves the choice, which also agrees to copying. */
  save: () => Promise<void>;
}

/** A draft of which projects have their conversations copied. */
export function useCopyChoice(): CopyChoice {
  const { call, refresh } = useClient();
  const request = useOperation('transcripts', {});
  const firstTicks = useFirstTicks();
  const ownTicks = useState<Ticks>(new Map());
  const [ticks, setTicks] = useOverview().copy.awaitsConsent ? firstTicks : ownTicks;
  const projects = request.data?.projects ?? [];

  return {
    request,
    chosen: projects.filter(({ id, isLeftOut }) => ticks.get(id) ?? !isLeftOut),
    choose: (changed, isChosen) =>
      setTicks(new Map([...ticks, ...changed.map(({ id }) => [id, isChosen] as const)])),
    async save() {
      // A project whose transcripts are gone is not listed, and must stay left out all the same.
      const { leftOut: before } = await call('settings', {});
      const leftOut = [...new Set([...before, ...ticks.keys()])].filter((id) => !ticks.get(id));
      await call('configure', { copiesConversations: true, leftOut });
      refresh();
    },
  };
}
