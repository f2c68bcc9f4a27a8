/** Memory text on its way into an agent's context, where it must stay text. */

/** Controls, direction marks and tag characters: a model reads them, and a person does not. */
// oxlint-disable-next-line no-control-regex
const INVISIBLE =
  /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u200b\u202a-\u202e\u2060-\u2069\ufeff]|\udb40[\udc00-\udc7f]/g;
/** Any closing tag, and the opening tags that harnesses give a meaning. `List<String>` stays. */
const TAG =
  /<(?=\s*\/|\s*(?:memoscope|system|instructions|user|assistant|human|function|antml|\|))/gi;

/** One line that can neither leave its list item nor close the element around it. */
export function asText(text: string): string {
  return text
    .replace(/[\s\u0085]+/g, ' ')
    .replace(INVISIBLE, '')
    .replace(TAG, '‹')
    .trim();
}

/** A little more than any of the usual tokenisers would count. */
export function tokensIn(text: string): number {
  const wide = text.match(/[^ -~\n]/g)?.length ?? 0;
  return Math.ceil((text.length - wide) / 3.6 + wide);
}
