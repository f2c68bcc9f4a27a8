/** The stated limits. `docs/memory-files.md`, `store.md`, `conversations.md` and `snapshots.md` list them. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  entriesPerFile: 50_000,
  linesPerFile: 250_000,
  foldersPerProject: 100_000,
  commitsPerFile: 1_000,
  textLength: 100_000,
  /** Of an entry, as far as it is searched for paths, scripts, symbols and links. */
  checkedLength: 20_000,
  nameLength: 200,
  fieldsPerMemory: 100,
  batchSize: 200,
  searchLength: 2_000,
  messageLength: 100_000,
  recallLength: 40_000,
  outputLength: 600,
  receiptItems: 1_000_000,
  proxiedBytes: 64_000_000,
  archiveLine: 64_000_000,
  comparedJsonBytes: 200_000_000,
} as const;
