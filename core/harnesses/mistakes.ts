/** How a harness explains a file that was written for it, but has the wrong name or place. */

export interface Mistake {
  /** To follow "because". */
  cause: string;
  /** Where it would be read. */
  place: string;
  /** It stands although the path fits a rule for a harness's files. */
  isMistakenForOwn?: boolean;
}

/** Paths are from the checkout's root. `loaded` are those of the files that any harness loads. */
export type MistakeTest = (
  file: { path: string; lines: string[] },
  loaded: string[],
) => Mistake | undefined;
