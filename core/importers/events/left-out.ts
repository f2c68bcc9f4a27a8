/** Entities that the store has already, in a form that their text alone would not match. */
import { isCondition, isNegative } from '../../../shared/headings.ts';
import { PERSONAL } from '../../../shared/model.ts';
import { labelFor, reachInWords } from '../../memories/confines.ts';
import { lookUp, readSurvivor } from '../../state/read.ts';
import { statusOf, type PlacementState } from '../../state/state.ts';
import { textKey } from '../../text/keys.ts';
import type { Entity } from '../holdings.ts';
import type { Draft } from './draft.ts';
import { earlierEvent, identityOfText } from './ids.ts';

/** As a heading for the tally. */
export function whyLeftOut(draft: Draft, entity: Entity): string | undefined {
  if (isPersonalHere(draft, entity)) return 'Memories left out that you have as personal ones';
  if (wasImportedBare(draft, entity))
    return 'Lines left out that you imported before, without their condition';
  return isInAFile(draft, entity)
    ? 'Lines left out that a memory file has under the same heading'
    : undefined;
}

function isPersonalHere({ store, scope }: Draft, { exportedAs }: Entity): boolean {
  return (
    scope !== PERSONAL &&
    exportedAs !== undefined &&
    readSurvivor(store, exportedAs)?.scope === PERSONAL
  );
}

/** The rule for all cases covers the one for some, and so does its revocation. */
function wasImportedBare({ store, scope }: Draft, { under }: Entity): boolean {
  if (!under || !isCondition(under.label) || isNegative(`${under.label}:`)) return false;
  return earlierEvent(store, identityOfText(scope, under.bare)) !== undefined;
}

/** One that the person revoked there counts too, or an import would bring it back. */
function isInAFile({ store, scope }: Draft, { under }: Entity): boolean {
  if (!under) return false;
  return lookUp(store, textKey(scope, under.bare)).some(({ state }) => {
    const isUnderIt = ({ context, reach, path }: PlacementState): boolean =>
      under.label === labelFor(context, reachInWords(reach, path));
    return statusOf(state) !== 'removed' && Object.values(state.placements).some(isUnderIt);
  });
}
