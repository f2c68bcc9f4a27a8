import type { Arguments } from './arguments.ts';
import type { Session } from './session.ts';

export interface Result {
  /** What `--json` prints. */
  value?: unknown;
  /** What a person reads. It is built only when asked for. */
  lines(): string[] | Promise<string[]>;
  /** A line for stderr. */
  remark?: string;
  isFailure?: boolean;
}

export interface Verb {
  name: string;
  /**
   * Both the help text and the grammar. `--name VALUE` takes a value and `--name` alone is a flag.
   * `[…]` is optional, and a trailing `…` repeats.
   */
  usage: string;
  /** A function where the words need code that only help should load. */
  summary: string | (() => Promise<string>);
  run(args: Arguments, session: Session): Promise<Result>;
}
