/** What the window's page may ask of Electron, and how it talks to the utility process. */
import type { Notice, Reply } from './api.ts';
import type { Link } from './links.ts';
import type { Screen } from './screens.ts';

/** The page's commands that the menus offer. */
export type MenuCommand =
  | Screen
  | ('palette' | 'search' | 'searchHistory' | 'settings' | 'help' | 'demo')
  | ('addFolder' | 'rescan' | 'saveSnapshot' | 'export' | 'import' | 'backUp');

/** What the system around the window asks of its page. */
export type PageRequest = { command: MenuCommand } | { link: Link };

export interface LossAlert {
  session: string;
  harnessName: string;
  /** Of the session's pending statements. */
  count: number;
}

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
  /** Returns the function that stops listening. */
  listen(listener: (request: PageRequest) => void): () => void;
  notifyOfLoss(alert: LossAlert): void;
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
