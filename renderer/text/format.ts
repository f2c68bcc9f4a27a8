/** Times are in the person's own zone and notation. Formats are built once: they are slow to make. */
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const day = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
const dayAndYear = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

/** As little as tells the moment apart: the time today, the day this year, else the whole date. */
export function shortTime(time: string): string {
  const date = new Date(time);
  const now = new Date();
  if (date.toDateString() === now.toDateString()) return clock.format(date);
  return (date.getFullYear() === now.getFullYear() ? day : dayAndYear).format(date);
}

export function fullTime(time: string): string {
  const date = new Date(time);
  return `${dayAndYear.format(date)}, ${clock.format(date)}`;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** The backend words a cause to follow "because". A path or a setting at its start keeps its case. */
export function sentence(clause: string): string {
  return (/^\S*[_./]\w/.test(clause) ? clause : capitalised(clause)).replace(/\.?$/, '.');
}

export function fileName(path: string): string {
  return path.split(/[/\\]/).at(-1) ?? path;
}

/** Joins the parts that are there. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** A file outside its project, by its last two parts: the rest is a long way to a hidden folder. */
export function shortPath(path: string): string {
  return /^([/\\]|[a-z]:)/i.test(path) ? `…/${path.split(/[/\\]/).slice(-2).join('/')}` : path;
}

/** "167k" */
export function tokenCount(tokens: number): string {
  return tokens < 1000 ? String(tokens) : `${Math.round(tokens / 1000)}k`;
}
