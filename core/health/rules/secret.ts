/** A credential in a memory file goes to a model with every request, and often into git. */
import { withoutEnd } from '../../markdown/lines.ts';
import { mayHoldSecrets } from '../../secrets/bulk.ts';
import { PLACEHOLDER, redactorFor, secretsIn } from '../../secrets/redact.ts';
import type { Detection, Examination } from '../detection.ts';
import { flaggedPlaces } from '../flagged-lines.ts';

/** Documentation shows the shape of a key with one of these. */
const MADE_UP = /example|dummy|fake|sample|placeholder|changeme|x{6}|0{8}|123456|abcdef/i;

export function withoutPlaceholders(text: string): string {
  return text.replace(PLACEHOLDER, '[secret removed]');
}

export async function secret(examination: Examination): Promise<Detection[]> {
  const found: Detection[] = [];
  for (const file of examination.files) {
    const text = file.lines.join('');
    const all = mayHoldSecrets(text) ? await secretsIn(text) : [];
    // A badge's token is meant to be public.
    const badges = text.match(/badge\S*token=\w+/g)?.join() ?? '';
    const real = all.filter((each) => !MADE_UP.test(each) && !badges.includes(each));
    if (real.length === 0) continue;
    const isFlagged = (line: string): boolean => redactorFor(line, real).secrets.length > 0;
    for (const place of flaggedPlaces(examination, file, isFlagged, withoutPlaceholders)) {
      const shown = withoutEnd(redactorFor(place.line, all).hide(place.line)).trim().slice(0, 400);
      const marks = Array.from(
        shown.matchAll(PLACEHOLDER),
        ({ 0: hit, index }): [number, number] => [index, index + hit.length],
      );
      found.push({
        rule: 'secret',
        severity: 'error',
        message:
          'This holds a secret. Take it out, and replace the credential: agents may have read it.',
        text: shown,
        key: [file.path, shown],
        file: place.spot,
        memories: place.memories,
        evidence: [{ label: 'Says', text: shown, marks, file: place.spot }],
        fixes: [{ label: 'Remove the secret', remedy: place.remedy('remove-secrets') }],
      });
    }
  }
  return found;
}
