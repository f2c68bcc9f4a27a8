/** A memory's state in the words of the contract. */
import type { Fields, Status } from '../../shared/model.ts';
import { isoTime } from '../../shared/time.ts';
import type { FieldChange, FileSpot, Memory } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import { fileById, fileId, shownPath, spotsOfFile, type FileRecord } from '../files/records.ts';
import type { Store } from '../ledger/store.ts';
import { scopeOf } from '../projects/checkouts.ts';
import { readSettings } from '../settings.ts';
import { agreesWith, textOf, versionOf } from '../state/fields.ts';
import {
  createdAt,
  isChangedSinceApproval,
  isDiverged,
  lastChange,
  pendingNews,
  presentPlacements,
  statusOf,
  type MemoryState,
  type PlacementState,
} from '../state/state.ts';

export type Viewer = (state: MemoryState) => Memory;
export type Locator = (
  placement: PlacementState,
) => { file: FileRecord; spot: FileSpot } | undefined;

function remembered<Value>(read: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => values.getOrInsertComputed(key, read);
}

/** Finds placements on this machine. Make one per call: it remembers the files that it has read. */
export function locator(store: Store): Locator {
  const read = remembered((id) => ({ file: fileById(store, id), spots: spotsOfFile(store, id) }));
  return ({ checkout, path, slot }) => {
    const { file, spots } = read(fileId(checkout, path));
    const [line] = spots[slot] ?? [];
    if (!file || line === undefined) return undefined;
    return { file, spot: { path: shownPath(file), absolutePath: file.realPath, line } };
  };
}

/** Gives the version of a memory that this caller gets. */
export function servedVersion(
  context: Context,
): (state: MemoryState) => { fields: Fields; status: Status; isVouchedOnly: boolean } {
  const approvedOnly =
    context.caller.kind === 'agent' ? readSettings(context.store).approvedOnly : [];
  return (state) => {
    const vouched = approvedOnly.includes(state.scope) ? state.vouched : undefined;
    const fields = vouched ?? fieldsFor(context, state);
    let status = statusOf(state);
    if (fields !== state.fields && (status === 'approved' || status === 'unreviewed')) {
      status = state.approvedVersions.includes(versionOf(fields)) ? 'approved' : 'unreviewed';
    }
    return { fields, status, isVouchedOnly: vouched !== undefined };
  };
}

export function viewer(context: Context): Viewer {
  const { store, checkout } = context;
  const locate = locator(store);
  const scopes = remembered((id) => scopeOf(store, id));
  const served = servedVersion(context);

  return (state) => {
    const present = presentPlacements(state);
    const own = present.filter((placement) => placement.checkout === checkout?.id);
    const options = own.length > 0 ? own : present;
    const placement = options.find(({ fields }) => agreesWith(fields, state.fields)) ?? options[0];
    const { fields, status, isVouchedOnly } = served(state);
    const spot = placement && locate(placement)?.spot;
    const isInAnotherCheckout = checkout?.project === state.scope && own.length === 0;
    const change = lastChange(state);
    const anyPlace =
      placement ?? Object.values(state.placements)[0] ?? Object.values(state.past)[0];
    return {
      id: state.id,
      type: state.type,
      name: state.name ?? null,
      text: textOf(fields),
      fields: labelledFields(fields, state.textField),
      textField: state.textField ?? null,
      status,
      scope: scopes(state.scope),
      file: spot && isInAnotherCheckout ? { ...spot, path: spot.absolutePath } : (spot ?? null),
      context: anyPlace?.context ?? [],
      author: change.actor,
      createdAt: isoTime(createdAt(state)),
      updatedAt: isoTime(change.time),
      version: state.version,
      isChangedSinceApproval: !isVouchedOnly && isChangedSinceApproval(state),
      isDiverged: present.some((each) => isDiverged(state, each)),
      isMissingFromAFile: pendingNews(state).some(({ after }) => after === null),
      heldCount: state.held.length,
    };
  };
}

/** A caller in a checkout gets that checkout's wording, unless a verdict or a store write outranks it. */
export function fieldsFor({ checkout }: Context, state: MemoryState): Fields {
  const present = presentPlacements(state);
  const own = present.filter((placement) => placement.checkout === checkout?.id);
  const saysIt = ({ fields }: PlacementState): boolean => agreesWith(fields, state.fields);
  const [first] = own;
  if (!first || own.some(saysIt) || !present.some(saysIt) || isDiverged(state, first))
    return state.fields;
  return { ...state.fields, ...first.fields };
}

export function labelledFields(fields: Fields, textField: string | undefined): Fields {
  const entries = Object.entries(fields).filter(
    ([name]) => name !== 'text' || textField !== undefined,
  );
  return Object.fromEntries(
    entries.map(([name, value]) => [name === 'text' ? textField : name, value]),
  );
}

export function changesBetween(
  before: Fields | null,
  after: Fields | null,
  textField?: string,
): FieldChange[] {
  const [old, now] = [new Map(Object.entries(before ?? {})), new Map(Object.entries(after ?? {}))];
  return [...new Set([...now.keys(), ...old.keys()])]
    .filter((name) => old.get(name) !== now.get(name))
    .map((name) => ({
      field: name === 'text' ? (textField ?? name) : name,
      before: old.get(name) ?? null,
      after: now.get(name) ?? null,
    }));
}
