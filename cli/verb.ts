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
  summary: string;
  run(args: Arguments, session: Session): Promise<Result>;
}
