/** What only `get` needs, so that the server starts without it. */
export { chainOf } from '../memories/provenance.ts';
export { relationsOf } from '../memories/relations.ts';
export { timelineOf } from '../memories/timeline.ts';
