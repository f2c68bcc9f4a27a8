/** Where a harness is started. Without a folder, at the project's root. */
export interface StartingPlace {
  scope: string;
  folder?: string;
}

/** The subfolder that a memory file speaks for: `api` for `api/.cursor/rules/style.mdc`. */
export function folderOf(path: string): string | undefined {
  if (/^([/\\~]|[a-z]:)/i.test(path)) return undefined;
  const parts = path.split(/[/\\]/).slice(0, -1);
  const hidden = parts.findIndex((part) => part.startsWith('.'));
  return parts.slice(0, hidden < 0 ? undefined : hidden).join('/') || undefined;
}
