/** What the operations on connected agents return. */

/** The id of a harness that has an installer. */
export type Connectable = string;

export interface HookFailure {
  time: string;
  /** The hook's event, if it got that far. */
  event: string | null;
  message: string;
}

export interface Agent {
  /** A harness's id, or the name that another MCP client gave. */
  id: string;
  name: string;
  canConnect: boolean;
  /** It has been run on this machine. */
  isFound: boolean;
  /** Its settings name Memoscope. */
  isConnected: boolean;
  lastHook: string | null;
  lastWrite: string | null;
  lastDelivery: string | null;
  /** Of the last week, newest first, and ten at most. */
  failures: HookFailure[];
}

export interface SettingsChange {
  path: string;
  kind: 'created' | 'changed' | 'deleted';
  /** A unified diff without its header. Secrets in the lines around the change are redacted. */
  diff: string;
}

export interface Connection {
  harness: Connectable;
  /** Empty when there is nothing to change. */
  changes: SettingsChange[];
  /** What the person still has to do, such as trusting Codex's hooks. */
  nextSteps: string[];
}

export interface Check {
  /** Null for a check of Memoscope itself. */
  harness: Connectable | null;
  name: string;
  result: 'ok' | 'warning' | 'error';
  message: string;
  /** What to do about it. */
  fix: string | null;
}
