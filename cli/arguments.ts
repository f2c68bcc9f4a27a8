import { parseArgs, type ParseArgsOptionsConfig } from 'node:util';
import { MemoscopeError, messageOf } from '../shared/errors.ts';
import type { Fields } from '../shared/model.ts';
import type { Verb } from './verb.ts';

export interface Arguments {
  positionals: string[];
  /** An option's last value. */
  one(name: string): string | undefined;
  many(name: string): string[];
  has(name: string): boolean;
  count(name: string, range?: [least: number, most: number]): number | undefined;
  /** Every `--field K=V`. */
  fields(): Fields;
}

const OPTION = /(\[?)--([a-z-]+)( [A-Z][A-Z=|]*)?\]?…?/g;

export function parseArguments({ name, usage }: Verb, argv: string[]): Arguments {
  const misuse = (problem: string): MemoscopeError =>
    new MemoscopeError('invalid', `${problem}\nUsage: memoscope ${name} ${usage}`.trim());
  const declared = Array.from(
    `${usage} [--json]`.matchAll(OPTION),
    ([, bracket, option = '', value]) => ({
      option,
      isRequired: bracket === '',
      type: value ? ('string' as const) : ('boolean' as const),
    }),
  );
  const options: ParseArgsOptionsConfig = Object.fromEntries(
    declared.map(({ option, type }) => [option, { type, multiple: true }]),
  );

  let parsed;
  try {
    parsed = parseArgs({
      args: withValuesAttached(argv, options),
      options,
      allowPositionals: true,
    });
  } catch (error) {
    throw misuse(messageOf(error).replace(/\. To specify.*/s, '.'));
  }
  const { values, positionals } = parsed;
  const missing = declared.find(({ option, isRequired }) => isRequired && !(option in values));
  if (missing) throw misuse(`--${missing.option} is missing.`);

  const expected = usage.replace(OPTION, '').split(' ').filter(Boolean);
  const absent = expected.filter((word) => !word.startsWith('['))[positionals.length];
  if (absent !== undefined) throw misuse(`${absent.replace('…', '')} is missing.`);
  const extra = expected.some((word) => word.includes('…'))
    ? undefined
    : positionals[expected.length];
  if (extra !== undefined) throw misuse(`"${extra}" was not expected.`);

  const many = (option: string): string[] => [values[option] ?? []].flat().map(String);
  return {
    positionals,
    many,
    one: (option) => many(option).at(-1),
    has: (option) => option in values,
    count(option, [least, most] = [0, Infinity]) {
      const value = many(option).at(-1);
      if (value !== undefined && !/^\d{1,9}$/.test(value))
        throw misuse(`--${option} takes a whole number, not "${value}".`);
      if (value === undefined) return undefined;
      if (Number(value) < least)
        throw misuse(`--${option} must be at least ${least}, not ${value}.`);
      if (Number(value) > most) throw misuse(`--${option} can be at most ${most}, not ${value}.`);
      return Number(value);
    },
    fields: () =>
      Object.fromEntries(
        many('field').map((pair) => {
          const split = pair.indexOf('=');
          if (split < 1) throw misuse(`--field takes NAME=VALUE, not "${pair}".`);
          return [pair.slice(0, split), pair.slice(split + 1)];
        }),
      ),
  };
}

/** A memory may well start with a dash, which `parseArgs` accepts only after `=`. */
function withValuesAttached(argv: string[], options: ParseArgsOptionsConfig): string[] {
  const attached: string[] = [];
  const optionOf = (argument = ''): ParseArgsOptionsConfig[string] | undefined =>
    argument.startsWith('--') && Object.hasOwn(options, argument.slice(2))
      ? options[argument.slice(2)]
      : undefined;
  for (let index = 0; index < argv.length; index += 1) {
    const [argument = '', next] = [argv[index], argv[index + 1]];
    const takesNext =
      optionOf(argument)?.type === 'string' && next !== undefined && !optionOf(next);
    attached.push(takesNext ? `${argument}=${argv[++index]}` : argument);
  }
  return attached;
}
