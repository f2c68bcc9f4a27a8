/** The last part of a path as the ledger has it, which may start with a `label:`. */
export function fileNameOf(path: string): string {
  return path.split(/[/:]/).at(-1) ?? '';
}
