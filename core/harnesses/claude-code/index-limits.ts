/** How much of auto-memory's MEMORY.md is loaded, counted once comments are taken out. */
export const INDEX_LINES = 200;
export const INDEX_CHARACTERS = 25_000;
