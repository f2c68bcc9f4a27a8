/** Imports and index lines that lead nowhere. */
import { basename, dirname, extname, relative, resolve } from 'node:path';
import { PERSONAL } from '../../../shared/model.ts';
import { excerpt } from '../../../shared/text.ts';
import { isFolder, pathWithin, realPath } from '../../disk.ts';
import { expandHome } from '../../environment.ts';
import { INSTRUCTION_FILES, stemOf } from '../../harnesses/file-names.ts';
import { loadingIn, type ExaminedLoading } from '../../loading/examined.ts';
import { bodyOf, mentionsIn, type Mention } from '../../loading/markup.ts';
import { withoutEnd } from '../../markdown/lines.ts';
import { hasChildren } from '../../markdown/span.ts';
import { linkTargets } from '../../markdown/references.ts';
import { redactorFor, secretsIn } from '../../secrets/redact.ts';
import { changedFields, checkedPartOf } from '../claims.ts';
import type { Claim, Detection, Examination, ExaminedFile, Rule } from '../detection.ts';
import { quoted, spotIn } from '../evidence.ts';
import { successorFinder, type SuccessorFinder } from '../stale/departures.ts';

interface Fault {
  mention: Mention;
  message: string;
  /** With no `mend`, the line goes if the import is all that it holds. */
  label: string;
  mend?: (text: string) => string;
}

const DOCUMENT = /\.(md|mdc|mdx|markdown|txt|rst|json|ya?ml|toml)$/i;
/** Patterns, placeholders, URLs, and each person's own files, which a checkout need not have. */
const NO_ONE_FILE = /[*<>{}$[\]|]|:|\.local\.|(^|\/)(path\/to|your|xxx|\.\.\.)/i;
const BEFORE_PUNCTUATION = /^[^，。；：！？、（）「」”"'|]+/;
const INDEX = /(^|[/:])(memory|index)\.md$/i;
/** `notes.md: what it holds` */
const LEADING_NAME = /^[`*]*([\p{L}\p{N}_-]+\.md)[`*]*(?:\s*[:：—–]|\s+-|$)/u;

export const brokenLink: Rule = async (examination) => {
  const loading = await loadingIn(examination);
  const whereabouts = { files: loading.files, successorOf: successorFinder(examination) };
  const importers = new Map<ExaminedFile, Set<string>>();
  for (const { loads } of loading.loadings) {
    const loaded = new Set(loads.map(({ source }) => source.realPath));
    for (const { source, followsImports } of loads) {
      const file = loading.files.get(source.realPath);
      if (file && followsImports) importers.getOrInsert(file, loaded);
    }
  }
  const imports = Array.from(importers, async ([file, loaded]) => {
    const faults: Fault[] = [];
    for (const mention of mentionsIn(bodyOf(file.lines))) {
      const fault = await faultOf(examination, whereabouts, file, mention, loaded);
      if (fault) faults.push(fault);
    }
    return importDetections(examination, file, faults);
  });
  return [
    ...(await Promise.all(imports)).flat(),
    ...examination.claims.flatMap((claim) => deadIndexLine(examination, claim)),
  ];
};

async function faultOf(
  examination: Examination,
  { files, successorOf }: Pick<ExaminedLoading, 'files'> & { successorOf: SuccessorFinder },
  file: ExaminedFile,
  mention: Mention,
  loaded: Set<string>,
): Promise<Fault | undefined> {
  const { context, checkout } = examination;
  const { target, written, isJoined } = mention;
  const folder = dirname(file.realPath);
  const pathOf = (name: string): string =>
    resolve(folder, expandHome(name, context.environment.home));
  const isFile = (name: string): boolean =>
    name.includes('.') && examination.exists(pathOf(name)) && !isFolder(pathOf(name));

  const upToPunctuation = BEFORE_PUNCTUATION.exec(target)?.[0] ?? '';
  const upToWords = /^.*?\.[a-z]+(?=[^ -~])/i.exec(upToPunctuation)?.[0] ?? upToPunctuation;
  const meant = [target, upToPunctuation, upToWords].find(isFile);
  if (meant !== undefined) {
    if ((meant === target && !isJoined) || loaded.has(realPath(pathOf(meant)) ?? ''))
      return undefined;
    const spaced = `${isJoined ? ' ' : ''}@${meant}${meant === target ? '' : ' '}`;
    const sides = [isJoined && 'before', meant !== target && 'after'].filter(Boolean).join(' or ');
    return {
      mention,
      message: `\`@${meant}\` is not imported, because it has no space ${sides} it.`,
      label: 'Set it off with spaces',
      mend: (text) => text.replace(written, () => spaced + written.slice(meant.length + 1)),
    };
  }

  const name = upToWords;
  const [top = ''] = name.split('/');
  const isPath = name.includes('/') && top !== '' && extname(name) !== '' && isFolder(pathOf(top));
  // In Chinese an import may follow a word, which in English would make it an address.
  const isAddress = isJoined && !(name.endsWith('.md') && isAfterWideText(file, mention));
  const isOwn = checkout.project === PERSONAL || pathWithin(checkout.root, pathOf(name));
  if (isAddress || !isOwn || NO_ONE_FILE.test(name) || !(DOCUMENT.test(name) || isPath))
    return undefined;
  // `@scope/package/file.json`
  if (examination.exists(resolve(checkout.root, 'node_modules', `@${top}`))) return undefined;

  const message = `The import \`@${name}\` leads nowhere.`;
  const fromRoot = resolve(checkout.root, name);
  const namesakes = examination.exists(fromRoot)
    ? [fromRoot]
    : [...files.keys()].filter(
        (path) => path !== file.realPath && path.endsWith(`/${basename(name)}`),
      );
  const isCommonName = INSTRUCTION_FILES.some((each) => stemOf(each) === stemOf(basename(name)));
  const found =
    (await successorOf(pathOf(name)).catch(() => undefined)) ??
    (namesakes.length === 1 && !isCommonName ? namesakes[0] : undefined);
  if (found === undefined) return { mention, message, label: 'Remove the import' };
  const moved = relative(folder, found).replaceAll('\\', '/').replaceAll(' ', '\\ ');
  const mend = (text: string): string => text.replace(`@${name}`, () => `@${moved}`);
  return { mention, message, label: `Import \`${moved}\``, mend };
}

function isAfterWideText({ lines }: ExaminedFile, { index, written }: Mention): boolean {
  const line = lines[index] ?? '';
  return /[^ -~]/.test(line.charAt(line.indexOf(written) - 1));
}

async function importDetections(
  { claims }: Examination,
  file: ExaminedFile,
  faults: Fault[],
): Promise<Detection[]> {
  if (faults.length === 0) return [];
  const secrets = await secretsIn(file.lines.join(''));
  const owners = new Map<number, Claim>();
  for (const claim of claims) {
    const { start = 0, end = 0 } = claim.place?.file === file ? claim.place.entry : {};
    for (let line = start; line < end; line += 1) owners.set(line, claim);
  }

  return faults.map(({ mention: { index, written }, message, label, mend }): Detection => {
    const raw = withoutEnd(file.lines[index] ?? '');
    const { hide } = redactorFor(raw, secrets);
    const line = hide(raw);
    const claim = owners.get(index);
    const spot = spotIn(file, index + 1);
    const isAlone = (claim?.text ?? line).trim() === written;
    const fixes: Detection['fixes'] = [];
    if (claim && mend) {
      const fields = changedFields(claim, mend);
      fixes.push({ label, remedy: { kind: 'correct', memory: claim.memory, fields } });
    } else if (!claim && line === raw && (mend || isAlone)) {
      const [version, range] = [
        { path: file.path, hash: file.hash },
        { start: index, end: index + 1 },
      ];
      const lines = mend ? [mend(raw)] : [];
      fixes.push({ label, remedy: { kind: 'lines', file: version, range, lines } });
    }
    const start = claim?.text.indexOf(written) ?? -1;
    return {
      rule: 'broken-link',
      severity: 'error',
      message: hide(message),
      text: excerpt(line, 200),
      key: [file.path, line, hide(written)],
      file: spot,
      memories: claim ? [claim.memory] : [],
      evidence: [
        claim && start >= 0
          ? quoted('Says', claim, [start, start + written.length])
          : { label: 'Says', text: excerpt(line, 300), file: spot },
      ],
      fixes: hide(label) === label ? fixes : [],
    };
  });
}

function deadIndexLine(examination: Examination, claim: Claim): Detection[] {
  const { place, memory } = claim;
  const text = checkedPartOf(claim);
  if (!place || place.file.shape !== 'entries' || !text.includes('.md')) return [];
  const { file, entry } = place;
  const isIndex = INDEX.test(file.path);
  const prose = text.replace(/```[^]*?```|`[^`\n]*`/g, ' ');
  const named = isIndex ? LEADING_NAME.exec(text)?.[1] : undefined;
  const isListed = /^[*_]*\[[^\]]*\]\(/.test(text);
  const targets = [...linkTargets(prose), ...(named === undefined ? [] : [named])].filter(
    (target) =>
      target.endsWith('.md') &&
      !NO_ONE_FILE.test(target) &&
      (isIndex || file.references.pointers.includes(target)),
  );

  const { checkout, context } = examination;
  const dead = [...new Set(targets)].filter((target) => {
    const name = expandHome(target, context.environment.home);
    const options = [resolve(dirname(file.realPath), name), resolve(checkout.root, name)];
    if (target.startsWith('/')) options.push(resolve(checkout.root, `.${target}`));
    return !options.some((path) => examination.exists(path));
  });
  const isOnlyPointer =
    new Set(targets).size === 1 && !hasChildren(text) && (isListed || named !== undefined);
  return dead.map((target): Detection => {
    const start = text.lastIndexOf(target);
    return {
      rule: 'broken-link',
      severity: 'warning',
      message: `The index line points to \`${target}\`, which does not exist.`,
      text: excerpt(text, 200),
      key: [file.path, text, target],
      file: spotIn(file, entry.start + 1),
      memories: [memory],
      evidence: [quoted('Says', claim, start < 0 ? undefined : [start, start + target.length])],
      fixes: isOnlyPointer
        ? [
            {
              label: 'Remove the index line',
              remedy: { kind: 'revoke', memories: [memory] },
              isLocal: true,
            },
          ]
        : [],
    };
  });
}
