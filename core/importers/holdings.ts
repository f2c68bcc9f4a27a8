/** The one form that every importer gives, in the source's own words. */
import type { Actor, Fields } from '../../shared/model.ts';

export interface Step {
  /** The source's id for it. A version without one is all that the source tells of its entity. */
  key?: string;
  time?: number;
  author?: Actor;
}

export interface Version extends Step {
  /** What it sets. An empty value deletes a field. */
  fields: Fields;
  /** The entity is gone until a later version. */
  isDeletion?: true;
}

export interface Entity {
  /** The same in every copy of the source. */
  key: string;
  type: string;
  /** An entity without a name is known by its text, and has one version. */
  name?: string;
  /** The field that holds its text, if that is not `text`. Failing both, the name is the text. */
  textField?: string;
  /** The id that it has in the store that it was exported from. */
  exportedAs?: string;
  /** The two parts of a text that has taken in its heading. */
  under?: { label: string; bare: string };
  /** A title that may say whom it is about. A new memory gets it as a field. */
  topic?: string;
  /** Oldest first. */
  versions: Version[];
}

export interface Link extends Step {
  from: string;
  label: string;
  to: string;
  isRemoved?: true;
}

export interface Holdings {
  /** "Neotoma database" */
  source: string;
  /** "Neotoma", to follow "imported from". */
  tool: string;
  entities: Entity[];
  /** Oldest first. */
  links: Link[];
  notes: string[];
  /** A whole list or document. A secret's label may stand outside its entry. */
  text?: string;
}

/** Tools spell a relation as `PART_OF` or `part_of`, and the store as words. */
export function labelInWords(label: string): string {
  return label.toLowerCase().replaceAll('_', ' ');
}
