/** What the window's page may ask of Electron, and how it talks to the utility process. */
import type { Notice, Reply } from './api.ts';

/** The preload exposes this as `window.memoscope`. A browser has none. */
export interface Bridge {
  /** Empty when the person cancels. */
  pickFolders(): Promise<string[]>;
  /** Something to import or compare. Null when the person cancels. */
  pickToOpen(kind: 'file' | 'folder'): Promise<string | null>;
  /** Where to export to, starting from a file name. Null when the person cancels. */
  pickToSave(name: string): Promise<string | null>;
  /** Empty for something dropped that is not on disk. */
  pathOf(file: File): string;
  /** Opens the demo in another window. Settles when that closes, with false if it failed. */
  runDemo(): Promise<boolean>;
}

/**
 * A port cannot cross the context bridge, so the page posts this message to its own window with one
 * attached. The preload passes it on, and from then on no call goes through the main process.
 */
export const PORT_OFFER = 'memoscope:port';

export interface PortRequest {
  id: number;
  name: string;
  input: unknown;
}

export type PortMessage = { id: number; reply: Reply } | { notice: Notice };
