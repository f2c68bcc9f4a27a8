/** The context proxy, as the window and the command see it. */

export interface ProxyOptions {
  upstream: string;
  /** 0 takes any free port. */
  port: number;
  restore: boolean;
  /** The size to keep conversations under, in tokens. Null trims nothing. */
  budget: number | null;
  /** The project of conversations that do not name their folder. */
  scope: string;
}

export const DEFAULT_PROXY_PORT = 7377;
export const SMALLEST_PROXY_BUDGET = 1000;

/** Over the requests that it understood. Tokens are estimates, by one method for both. */
export interface ProxyTotals {
  requests: number;
  /** From clients. */
  tokensReceived: number;
  /** To the upstream. */
  tokensSent: number;
  receipts: number;
}

export interface ProxyRun extends ProxyOptions, ProxyTotals {
  /** `http://127.0.0.1:7377` */
  url: string;
  startedAt: string;
  /** What to paste into a client. */
  lines: { client: string; line: string }[];
  /** What was forwarded without being recorded or changed, and why. The latest first. */
  notes: { message: string; time: string; count: number }[];
}

export interface ProxyStatus {
  running: ProxyRun | null;
  /** What it was last started with from the window. */
  last: ProxyOptions | null;
}
