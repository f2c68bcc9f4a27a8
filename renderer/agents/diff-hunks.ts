/** The lines of a unified diff, by hunk, without the headers and notes that only `patch` needs. */
export function hunksOf(diff: string): string[][] {
  return diff
    .split(/^@@.*\n/m)
    .map((hunk) => withCommaPairs(hunk.split(/\r?\n/).filter((line) => /^[ +-]/.test(line))))
    .filter((lines) => lines.length > 0);
}

/**
 * Taking out an object's last member also takes the comma off the person's own line before it. A diff
 * puts that line back only after all that goes, which reads as if their setting were being deleted.
 */
function withCommaPairs(hunk: string[]): string[] {
  const lines = [...hunk];
  for (const [index, line] of hunk.entries()) {
    if (!line.startsWith('-') || hunk[index - 1]?.startsWith('-')) continue;
    const end = hunk.findIndex((each, at) => at > index && !each.startsWith('-'));
    if (`${hunk[end]},` === `+${line.slice(1)}`)
      lines.splice(index + 1, 0, ...lines.splice(end, 1));
  }
  return lines;
}
