import { headingFor } from '../../shared/headings.ts';
import type { Fields, Status } from '../../shared/model.ts';
import { isoTime } from '../../shared/time.ts';
import type { Store } from '../ledger/store.ts';
import { confinesOf } from '../memories/confines.ts';
import { asBlock } from '../recall/text.ts';
import { contextOf, lastChange, type MemoryState } from '../state/state.ts';

/** A memory in as few tokens as an agent can use. */
export interface Brief {
  id: string;
  type: string;
  name?: string;
  /** The heading that it must be read under. */
  under?: string;
  /** The folder or patterns that it is confined to. */
  onlyFor?: string;
  text: string;
  fields?: Fields;
  status: Status;
  updated: string;
}

export interface Answer {
  value: Record<string, unknown>;
  delivered?: Brief[];
  hasWritten?: boolean;
}

export function briefOf(
  store: Store,
  state: MemoryState,
  { fields, status }: { fields: Fields; status: Status },
  length = Infinity,
): Brief {
  const shown = (value: string): string =>
    asBlock(value.length > length ? `${value.slice(0, length).toWellFormed()}…` : value);
  const under = headingFor(contextOf(state));
  const onlyFor = confinesOf(store, state);
  const { text = '', ...others } = fields;
  const entries = Object.entries(others).map(
    ([name, value]) => [asBlock(name), shown(value)] as const,
  );
  return {
    id: state.id,
    type: state.type,
    name: state.name && asBlock(state.name),
    under: under && asBlock(under),
    onlyFor: onlyFor && asBlock(onlyFor),
    text: shown(text),
    fields: entries.length > 0 ? Object.fromEntries(entries) : undefined,
    status,
    updated: isoTime(lastChange(state).time).slice(0, 10),
  };
}
