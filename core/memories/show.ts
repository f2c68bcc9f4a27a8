import type { Input } from '../../shared/api.ts';
import { isoTime } from '../../shared/time.ts';
import type { Activity, MemoryDetail, Placement, Provenance } from '../../shared/views.ts';
import type { Context } from '../context.ts';
import type { Store } from '../ledger/store.ts';
import { checkoutLabel } from '../projects/checkouts.ts';
import { isDiverged, pendingNews, presentPlacements, type MemoryState } from '../state/state.ts';
import { select } from './list.ts';
import { isNote, lookAlikesOf, notesOn, targetsOf } from './neighbours.ts';
import { fieldSourcesOf, provenanceOf } from './provenance.ts';
import { relationsOf } from './relations.ts';
import { resolveMemory } from './resolve.ts';
import { plainPath } from './steps.ts';
import { stepView, timelineOf } from './timeline.ts';
import { allTypes } from './types.ts';
import { changesBetween, locator, viewer } from './view.ts';

const STEPS_SHOWN = 500;
const MEMORIES_IN_ACTIVITY = 100;

export function show(context: Context, { id }: Input<'show'>): MemoryDetail {
  const { store } = context;
  return store.read(() => {
    const state = resolveMemory(store, id);
    const { textField } = state;
    const view = viewer(context);
    const steps = timelineOf(store, state);
    const [news] = pendingNews(state);
    return {
      ...view(state),
      timeline: steps.slice(-STEPS_SHOWN).map(stepView),
      stepCount: steps.length,
      provenance: provenanceOf(store, steps, state),
      fieldSources: fieldSourcesOf(steps, state),
      undeclaredFields: undeclaredFieldsOf(store, state),
      aliases: state.aliases,
      placements: placementsOf(store, state),
      held: state.held.map(({ id: held, actor, time, cause, fields, slot }) => {
        const path = slot === undefined ? undefined : state.placements[slot]?.path;
        const changes = changesBetween(state.isRevoked ? null : state.fields, fields, textField);
        return {
          id: held,
          actor,
          time: isoTime(time),
          cause,
          changes,
          path: path === undefined ? null : plainPath(path),
        };
      }),
      unreviewedChanges: news ? changesBetween(news.before, news.after, textField) : [],
      relations: relationsOf(store, state).map(({ other, ...relation }) => ({
        ...relation,
        memory: view(other),
      })),
      notes: isNote(state) ? [] : notesOn(store, state).map(view),
      refersTo: isNote(state) ? targetsOf(store, state).map(view) : [],
      lookAlikes: state.isRevoked || isNote(state) ? [] : lookAlikesOf(store, state).map(view),
    };
  });
}

export function why({ store }: Context, { id }: Input<'why'>): Provenance {
  return store.read(() => {
    const state = resolveMemory(store, id);
    return provenanceOf(store, timelineOf(store, state), state);
  });
}

/** One timeline of everything that matches, revoked and removed memories too. */
export function activity(context: Context, { scopes, search }: Input<'activity'>): Activity {
  const { store } = context;
  return store.read(() => {
    const view = viewer(context);
    const query = { scopes, search, isTyping: true, isCounted: false, limit: MEMORIES_IN_ACTIVITY };
    const found = [undefined, 'revoked' as const, 'removed' as const].map((status) =>
      select(context, { ...query, status }),
    );
    const states = found.flatMap((selection) => selection.states);
    const steps = states.flatMap((state) => {
      const memory = view(state);
      return timelineOf(store, state)
        .slice(-STEPS_SHOWN)
        .map((step) => ({ ...stepView(step), memory }));
    });
    return {
      steps: steps.reverse().sort((a, b) => Date.parse(b.time) - Date.parse(a.time)),
      shownMemories: states.length,
      totalMemories: found.reduce((sum, { total }) => sum + total, 0),
      hasMore: found.some(({ hasMore }) => hasMore),
    };
  });
}

/** A record's labels are its file's own business, so only fields from elsewhere are marked. */
function undeclaredFieldsOf(store: Store, state: MemoryState): string[] {
  const declared = allTypes(store).find(({ name }) => name === state.type)?.fields;
  const known = [declared, ...Object.values(state.placements).map(({ fields }) => fields)].flatMap(
    (fields) => Object.keys(fields ?? {}),
  );
  return Object.keys(state.fields).filter((name) => name !== 'text' && !known.includes(name));
}

function placementsOf(store: Store, state: MemoryState): Placement[] {
  const locate = locator(store);
  return presentPlacements(state).flatMap((placement) => {
    const found = locate(placement);
    if (!found) return [];
    const { file, spot } = found;
    return {
      ...spot,
      fileId: file.id,
      checkout: checkoutLabel(store, file.checkout),
      readers: file.readers,
      differences: changesBetween(
        state.fields,
        { ...state.fields, ...placement.fields },
        state.textField,
      ),
      isDiverged: isDiverged(state, placement),
    };
  });
}
