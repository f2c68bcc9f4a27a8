/** Between the relay, which only moves bytes, and the observer's thread, which reads them and has the store. */
import type { ProxyOptions, ProxyTotals } from '../../shared/proxy-views.ts';
import type { Environment } from '../environment.ts';
import type { RequestHeaders } from '../harnesses/requests.ts';
import type { Body } from './bodies.ts';

export interface ObserverSetup extends ProxyOptions {
  environment: Environment;
}

export interface SeenRequest {
  url: string;
  /** Without credentials. */
  headers: RequestHeaders;
  /** Only so that they can be hidden, should the conversation quote one. */
  credentials: string[];
  body: Body;
}

export type ToObserver =
  | { kind: 'request'; id: number; request: SeenRequest }
  /** Without a body, the request failed or its reply is too long to read. */
  | { kind: 'reply'; id: number; body?: Body }
  | { kind: 'close' };

export type FromObserver =
  /** `body` is what to send in place of the client's. */
  | { kind: 'seen'; id: number; body?: Uint8Array; counts?: ProxyTotals }
  | { kind: 'note'; message: string }
  | { kind: 'ready' };

export function isRewriting({ restore, budget }: ProxyOptions): boolean {
  return restore || budget !== null;
}
