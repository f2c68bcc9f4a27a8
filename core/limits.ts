/** The stated limits. `docs/memory-files.md` and `docs/store.md` list them. */
export const LIMITS = {
  fileBytes: 4 * 1024 * 1024,
  entriesPerFile: 50_000,
  foldersPerProject: 100_000,
  commitsPerFile: 1_000,
  textLength: 100_000,
  nameLength: 200,
  fieldsPerMemory: 100,
  searchLength: 2_000,
} as const;
