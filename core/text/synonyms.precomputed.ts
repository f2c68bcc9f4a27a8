import { stemmer } from 'stemmer';

/** Summaries swap these freely. Each stem is paired with that of its group's first word. */
export const SYNONYM_STEMS =
  `remove delete drop rid eliminate|store save persist|change modify edit update alter touch|show display shown
  |check verify validate|create add adding|run ran|keep kept retain stay|write wrote written|send sent|build built
  |repository repo|database db|configuration config|documentation docs doc|environment env|directory folder
  |production prod|postgresql postgres|maximum max|minimum min|automatic automatically auto|big large huge`
    .split('|')
    .flatMap((group) => {
      const stems = group.trim().split(' ').map(stemmer);
      return stems.map((stem) => [stem, stems[0]] as const);
    });
