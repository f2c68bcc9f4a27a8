/** Seeded text that never repeats, with word frequencies that follow Zipf's law as real text does. */

const COMMON_WORDS =
  `the to a and of in is it that for we this with on be not as when so if from are
  but should can by at or now all use test file which then only each new before after will has no
  error change code value need function data run because one make add check return call type user
  request first still same keep instead without update fix read write build case state list name`.split(
    /\s+/,
  );
const SYLLABLES = `ac al an ar ba ca ce co con de di en er ex fi for ge im in ing la le li lo ma me
  mi mo na ne or pa per po pre pro ra re ri ro sa se si so sta ta te ter ti tion to tra un ur va ver`.split(
  /\s+/,
);
const HANZI =
  '的一是不了在有和要这中用个为上时到以可数据订单退款必须审核日志测试环境配置接口任务每批最多对账金额服务错误请求用户文件修改之前先后保留';
const ALPHANUMERIC = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789';
const VOCABULARY_SIZE = 20_000;
const ZIPF_SLOTS = 1 << 18;

export interface TextSource {
  /** From 0 up to, but not including, 1. */
  random(): number;
  between(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
  /** A length with this mean: mostly shorter, now and then much longer. */
  around(mean: number): number;
  word(): string;
  path(): string;
  sentence(): string;
  /** Something that a person might ask for or insist on. */
  request(): string;
  prose(length: number): string;
  code(length: number): string;
  log(length: number): string;
  opaque(length: number): string;
}

export function textSource(seed: number): TextSource {
  let state = seed;
  // Mulberry32.
  function random(): number {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (least: number, most: number) =>
    least + Math.floor(random() * (most - least + 1));
  const pick = <Item>(items: ArrayLike<Item>) => items[Math.floor(random() * items.length)]!;
  const several = (count: number, make: () => string, separator = '') => {
    let text = make();
    for (let made = 1; made < count; made += 1) text += separator + make();
    return text;
  };
  const fill = (length: number, make: () => string) => {
    let text = '';
    while (text.length < length) text += make();
    return text.trimEnd();
  };

  const invented = Array.from({ length: VOCABULARY_SIZE }, () =>
    several(between(2, 4), () => pick(SYLLABLES)),
  );
  const zipf = (words: string[]) => {
    const slots = Array.from(
      { length: ZIPF_SLOTS },
      (_, slot) => words[Math.floor(2 * (words.length / 2) ** (slot / ZIPF_SLOTS)) - 2]!,
    );
    return () => pick(slots);
  };
  const anyWord = zipf([...COMMON_WORDS, ...invented]);
  const word = zipf(invented);
  const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
  const name = () => (random() < 0.5 ? word() : word() + capital(word()));
  const phrase = (least: number, most: number) => several(between(least, most), anyWord, ' ');
  const path = () => `src/${word()}/${name()}.ts`;
  const hex = (length: number) => several(length, () => pick('0123456789abcdef'));
  const opaque = (length: number) => several(length, () => pick(ALPHANUMERIC));
  const chinese = () => `${several(between(8, 24), () => pick(HANZI))}。`;
  const sentence = () => (random() < 0.02 ? chinese() : `${capital(phrase(6, 20))}.`);

  const requests = [
    sentence,
    sentence,
    () => `Can you ${phrase(5, 14)}?`,
    () => `${capital(phrase(3, 8))} in ${path()}, and ${phrase(3, 8)}.`,
    () => `Use ${word()} for ${phrase(2, 5)}, not ${word()}, because ${phrase(4, 9)}.`,
    () => `Keep ${phrase(2, 5)} at ${between(2, 500)} ${word()}.`,
    () => `${pick(['Never', 'Always', "Don't"])} ${phrase(4, 10)}.`,
    () => (random() < 0.3 ? chinese() : `${capital(phrase(2, 5))}.`),
  ];
  const codeLines = [
    () => `  const ${name()} = await ${name()}(${name()}, ${between(0, 99)});`,
    () => `  if (!${name()}.${name()}) return ${name()};`,
    () => `    ${name()}: '${phrase(1, 3)}',`,
    () => `  // ${phrase(4, 11)}`,
    () => `}\n\nexport function ${name()}(${name()}: ${capital(name())}): void {`,
    () => `import { ${name()} } from './${word()}.ts';`,
    () => '  });',
  ];
  const logLines = [
    () => `${between(10, 23)}:${between(10, 59)}:${between(10, 59)} INFO ${word()} ${phrase(3, 8)}`,
    () => `${hex(7)} ${phrase(3, 8)}`,
    () => `    at ${name()} (${path()}:${between(1, 900)}:${between(1, 80)})`,
    () => ` ✓ ${path()} (${between(1, 40)} tests) ${between(2, 900)}ms`,
    () => (random() < 0.005 ? `GITHUB_TOKEN=ghp_${opaque(36)}` : `${word()}=${hex(32)}`),
  ];

  return {
    random,
    between,
    pick,
    around: (mean) => Math.ceil(-mean * Math.log(1 - random())),
    word,
    path,
    sentence,
    request: () => pick(requests)(),
    prose: (length) => fill(length, () => sentence() + (random() < 0.25 ? '\n\n' : ' ')),
    code: (length) => fill(length, () => `${pick(codeLines)()}\n`),
    log: (length) => fill(length, () => `${pick(logLines)()}\n`),
    opaque,
  };
}
