/** The page shows text that agents wrote. Should that ever run, it finds nowhere to go. */
import type { Session, WebContents } from 'electron';
import { isPartOfPage } from './page.ts';

/** The page may put text on the clipboard. It may not read it. */
const COPYING = 'clipboard-sanitized-write';

export function lockDownSession(session: Session): void {
  session.webRequest.onBeforeRequest(({ url }, decide) => decide({ cancel: !isPartOfPage(url) }));
  session.setPermissionRequestHandler((_contents, permission, decide) =>
    decide(permission === COPYING),
  );
  session.setPermissionCheckHandler((_contents, permission) => permission === COPYING);
  session.on('will-download', (event) => event.preventDefault());
  // Chromium downloads a dictionary for each language in this list, even with the checker off.
  session.setSpellCheckerLanguages([]);
  session.setSpellCheckerEnabled(false);
}

export function lockDownContents(contents: WebContents): void {
  contents.on('will-frame-navigate', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
