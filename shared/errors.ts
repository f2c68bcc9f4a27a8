export type ErrorCode =
  | 'invalid' // the input is wrong
  | 'not-found'
  | 'forbidden' // an agent asked for what only a person may do
  | 'refused' // the input is fine, but not in this state
  | 'conflict' // the entry changed since it was shown
  | 'secret' // needs `dropSecret`
  | 'cancelled'
  | 'bad-file' // a file to import or compare cannot be used
  | 'store-damaged'
  | 'store-newer'
  | 'store-unavailable'
  | 'internal';

export interface Conflict {
  path: string | null;
  shown: string;
  /** Null when the entry is gone. */
  current: string | null;
}

export interface Failure {
  code: ErrorCode;
  message: string;
  conflict?: Conflict;
}

/** An error whose message is written for the person. */
export class MemoscopeError extends Error {
  readonly code: ErrorCode;
  readonly conflict: Conflict | undefined;

  constructor(code: ErrorCode, message: string, conflict?: Conflict) {
    super(message);
    this.code = code;
    this.conflict = conflict;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
