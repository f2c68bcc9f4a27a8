import type { ReactNode } from 'react';
import type { ShareOptions } from '../../shared/health-views.ts';
import { listOf } from '../../shared/text.ts';
import { Callout } from '../parts/callout.tsx';
import { shortPath } from '../text/format.ts';

interface Props {
  options: ShareOptions;
  /** The harness that the person asked for. */
  asked?: string;
}

/** Why a harness is not among the destinations, with each cause said once. */
export function Refusals({ options: { refused, holders }, asked }: Props): ReactNode {
  const holder = holders.find(({ harness }) => harness.id === asked);
  return (
    <>
      {holder && (
        <Callout tone="neutral" title={`${holder.harness.name} has it already`}>
          <p>
            It is in <span className="path">{shortPath(holder.path)}</span>, which{' '}
            {holder.harness.name} does not load from this starting folder.
          </p>
        </Callout>
      )}
      {Array.from(
        Map.groupBy(refused, ({ cause }) => cause),
        ([cause, group]) => {
          const title = `Not with ${listOf(group.map(({ harness }) => harness.name))}`;
          return group.some(({ harness }) => harness.id === asked) ? (
            <Callout key={cause} tone="warning" title={title}>
              <p>{cause}</p>
            </Callout>
          ) : (
            <p key={cause} className="refused">
              <strong>{title}.</strong> {cause}
            </p>
          );
        },
      )}
    </>
  );
}
