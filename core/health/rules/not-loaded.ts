/** Files that were written for an agent, and that it never gets. */
import { excerpt } from '../../../shared/text.ts';
import { shownPath } from '../../files/records.ts';
import { loadingIn } from '../../loading/examined.ts';
import { misencoded, misplaced, strays } from '../../loading/unread/misplaced.ts';
import { orphans } from '../../loading/unread/orphans.ts';
import { shadowed } from '../../loading/unread/shadowed.ts';
import { namesIn } from '../../loading/unread/unread.ts';
import type { Detection, Rule } from '../detection.ts';
import { quoted, spotIn } from '../evidence.ts';

const MOST_QUOTED = 3;

export const notLoaded: Rule = async (examination) => {
  const loading = await loadingIn(examination);
  const isNamed = namesIn(examination);
  const unread = [
    ...misencoded(examination),
    ...shadowed(examination, loading),
    ...orphans(examination, loading, isNamed),
    ...strays(examination),
    ...(await misplaced(examination, loading, isNamed)),
  ];
  const claims = Map.groupBy(examination.claims, ({ place }) => place?.file);

  return Array.from(Map.groupBy(unread, ({ file }) => file).values()).flatMap(
    ([first]): Detection[] => {
      if (!first) return [];
      const { file, message, evidence, fixes = [] } = first;
      const own = claims.get(file) ?? [];
      if (own.length === 0 && file.error === null) return [];
      return [
        {
          rule: 'not-loaded',
          severity: 'warning',
          message,
          text: own[0] ? excerpt(own[0].text, 200) : shownPath(file),
          key: [file.path, message, file.hash ?? ''],
          file: spotIn(file),
          memories: [...new Set(own.map(({ memory }) => memory))],
          evidence: [
            evidence,
            ...own.slice(0, MOST_QUOTED).map((claim) => quoted('Never read', claim)),
          ],
          fixes,
        },
      ];
    },
  );
};
