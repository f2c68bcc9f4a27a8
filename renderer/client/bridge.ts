import type { Bridge } from '../../shared/bridge.ts';

/** Undefined in a browser. */
export const bridge = (window as { memoscope?: Bridge }).memoscope;
