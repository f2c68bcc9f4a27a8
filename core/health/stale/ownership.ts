/** Whether lines of code define a name, or only use one that is defined elsewhere. */

const KEYWORD = String.raw`(?:function\*?|def|class|fn|fun|func(?: \([^)]*\))?|const|let|var|val|type|interface|enum|struct|trait|record|object|module|define|sub|table)`;
const NO_STATEMENT = String.raw`(?!(?:return|await|new|yield|throw|raise|if|elif|else|while|for|with|assert|import|from)\b)`;
/** Modifiers, or a type. */
const WORD = String.raw`(?:${NO_STATEMENT}[\w<>[\],*&?@:]+ +)`;
const LONGEST_LINE = 300;

export type Role = 'definition' | 'use';

/** Nothing where the line does not tell. A setting or a key belongs to the code that reads it. */
export function roleOf(name: string, line: string): Role | undefined {
  const code = line.trim();
  if (code.length > LONGEST_LINE) return undefined;
  const definition = [
    String.raw`\b${KEYWORD} +(?:mut |[\w<>]+\.)?${name}\b`,
    String.raw`^${WORD}*[*&#]*(?:(?:this|self|exports|module\.exports)\.)?${name}\??\s*(?::|=(?!=))`,
    String.raw`^${WORD}*\*?${name}(?:<.*>)?\((?:[^()]*\)[^()=]*\{|.*\)(?::[^=]*)? ?\{$)`,
    String.raw`^${WORD}+\*?(?:\w+::)?${name}(?:<.*>)?\(`,
    String.raw`\b${name}\((?:\w+\??: \w|\w+ \*?\w|void\)|\):)|^${name}\($`,
    String.raw`^${name} +[\w*[]`,
    String.raw`["'\x60]${name}["'\x60]`,
  ];
  if (name === name.toUpperCase() || new RegExp(definition.join('|'), 'i').test(code))
    return 'definition';
  const use = String.raw`[.<]${name}\b|\b${name}\(|^(?:import|from|use|using)\b`;
  return new RegExp(use).test(code) ? 'use' : undefined;
}
