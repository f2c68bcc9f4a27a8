import type { ReactNode } from 'react';
import type { LoadedFile, Loadout } from '../../shared/health-views.ts';
import { plural, withCommas } from '../../shared/text.ts';
import { Badge } from '../parts/badge.tsx';
import { dotted, sentence, shortPath } from '../text/format.ts';
import { InlineText } from '../text/memory-text.tsx';

export type LoadoutRow = { id: string } & (
  LoadedFile | (Loadout['leftOut'][number] & { when: 'never' })
);

export const HEADINGS: Record<LoadoutRow['when'], string> = {
  start: 'At the start, in this order',
  match: 'When it works on a matching file',
  request: 'On request',
  never: 'Left out',
};

export function rowsIn({ files, leftOut }: Loadout): LoadoutRow[] {
  const all = [...files, ...leftOut.map((file) => ({ ...file, when: 'never' as const }))];
  return Object.keys(HEADINGS)
    .flatMap((when) => all.filter((file) => file.when === when))
    .map((file) => ({ ...file, id: `${file.when} ${file.absolutePath}` }));
}

export function LoadoutRowSummary({ row }: { row: LoadoutRow }): ReactNode {
  const name = (
    <p className="row-text" title={row.absolutePath}>
      {shortPath(row.path)}
    </p>
  );
  if (row.when === 'never') {
    return (
      <>
        {name}
        <small>
          <InlineText text={sentence(row.cause)} />
        </small>
      </>
    );
  }
  const { tokens, importedBy, condition, cut } = row;
  return (
    <div className="loaded-file" data-imported={importedBy !== null}>
      {name}
      <small className="cost">{plural(tokens, 'token')}</small>
      <small>
        {dotted(
          importedBy && `Imported by ${shortPath(importedBy)}`,
          condition && `For ${condition}`,
        )}
      </small>
      {cut && (
        <p className="row-facts">
          <Badge tone="bad">Cut at line {withCommas(cut.line)}</Badge>
          <span>{plural(cut.lostLines, 'line')} never read</span>
        </p>
      )}
    </div>
  );
}
