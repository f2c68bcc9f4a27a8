import type { ReactNode } from 'react';
import { useCommand } from '../commands/registry.ts';
import { RowList } from './row-list.tsx';
import type { Identified, Rows } from './rows.ts';
import { useSelection } from './use-selection.ts';

interface Props<Row> {
  label: string;
  rows: Rows<Row>;
  renderRow: (row: Row) => ReactNode;
  onOpen: (row: Row) => void;
}

/** A list whose rows lead somewhere, by a click or by Enter. */
export function LinkList<Row extends Identified>({ rows, ...rest }: Props<Row>): ReactNode {
  const selection = useSelection(rows, { canMark: false });
  useCommand('open', () => selection.current && rest.onOpen(selection.current));
  return <RowList {...rest} className="links" selection={selection} />;
}
