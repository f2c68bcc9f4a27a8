import { fileNameOf } from '../text/paths.ts';

/** Claude Code's own topic types, and the types of Memoscope that front matter can name. */
const DECLARED = new Map([
  ['user', 'preference'],
  ['feedback', 'lesson'],
  ['project', 'fact'],
  ['reference', 'fact'],
]);

const BY_FILE_NAME: [RegExp, string][] = [
  [/decision|^adrs?\b|决策/, 'decision'],
  [/lesson|learning|pitfall|gotcha|mistake|^feedback|教训|踩坑/, 'lesson'],
  [/preference|^user_|偏好/, 'preference'],
  [/handoff|交接/, 'handoff'],
  [/^(tasks?|todos?)\b/, 'task'],
  [/^people\b/, 'person'],
  [/^services\b/, 'service'],
  [/^(claude|agents|gemini)\.|rules?\b|instructions|convention|do-not|\.mdc$|规则|约定/, 'rule'],
];

/** The type of a file's entries: from its front matter, else its name, else its folder. */
export function entryType(
  path: string,
  declared: string | undefined,
  knownTypes: string[],
): string {
  const word = declared?.toLowerCase() ?? '';
  if (knownTypes.includes(word)) return word;
  const name = fileNameOf(path).toLowerCase();
  const byFolder = /(^cline:|(^|[/:])(\.cline)?rules\/)/.test(path) ? 'rule' : 'fact';
  return (
    DECLARED.get(word) ?? BY_FILE_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? byFolder
  );
}
