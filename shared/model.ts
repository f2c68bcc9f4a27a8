/** The words that every layer uses. */

export const STATUSES = ['unreviewed', 'approved', 'corrected', 'revoked', 'removed'] as const;
export type Status = (typeof STATUSES)[number];

/** The scope that applies to all projects. Any other scope is a project's id. */
export const PERSONAL = 'personal';

export type Fields = Record<string, string>;

/** `git` is a commit's author, who is not necessarily the one who wrote the line. */
export interface Actor {
  kind: 'person' | 'agent' | 'script' | 'git' | 'unknown';
  name?: string;
}

export interface Commit {
  hash: string;
  author: string;
  subject: string;
}

export const FIELD_KINDS = ['text', 'number', 'boolean', 'date', 'url'] as const;

/** A kind of value, or the list of values that are allowed. */
export type FieldSchema = (typeof FIELD_KINDS)[number] | string[];

export interface MemoryType {
  name: string;
  fields: Record<string, FieldSchema>;
}

export function actorLabel(actor: Actor): string {
  if (actor.kind === 'person') return 'You';
  return actor.name ?? (actor.kind === 'script' ? 'A script' : 'Author unknown');
}

/** Why a file is left alone when its entries come back. Their headings and its front matter are not on record. */
export const FILE_WAS_DELETED = 'it was deleted, so its memories come back in the store only';

export function isInUse(memory: { status: Status } | undefined): boolean {
  return memory !== undefined && memory.status !== 'revoked' && memory.status !== 'removed';
}

/** How many tokens a hook may be set to give. */
export const HOOK_BUDGETS: [least: number, most: number] = [100, 2000];

/** Why a file that the person keeps from being read is not written either. */
export const UNREAD_CAUSES = {
  unwatched: 'its project is not watched',
  excluded: 'it is excluded',
};
