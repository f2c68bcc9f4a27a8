import type { Notice, Reply } from '../../shared/api.ts';

/** A notice from the backend, or the transport's own word that it has lost the backend. */
export type Signal = Notice | { kind: 'disconnected' };

/** Sends one call. Rejects when the backend cannot be reached. */
type Send = (name: string, input: unknown) => Promise<Reply>;

/** Connects for the life of the page, and again whenever the connection drops. */
export type Transport = (onSignal: (signal: Signal) => void) => Send;

export const RECONNECT_PAUSE_MS = 1000;
