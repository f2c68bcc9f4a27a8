import type { Reply } from '../../shared/api.ts';

export type ToScanner = { kind: 'scan'; id: number; folders: string[] } | { kind: 'store-changed' };

export type FromScanner =
  { kind: 'scanned'; id: number; reply: Reply } | { kind: 'problem'; message: string };
