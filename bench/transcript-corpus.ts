/**
 * Writes transcripts to scan. The rates and mean lengths are those of eight public Claude Code
 * sessions, where tool results are half of the bytes and progress lines a quarter.
 */
import { statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { codexSession } from '../core/testing/transcripts-codex.ts';
import { textSource, type TextSource } from '../core/testing/transcripts-text.ts';
import {
  claudeSession,
  type ClaudeSession,
  type SessionOptions,
} from '../core/testing/transcripts.ts';

const MEGABYTE = 1_000_000;
const DAY = 24 * 60 * 60 * 1000;
const CODEX_EVERY = 8;

export interface CorpusOptions {
  home: string;
  projects: string[];
  megabytes: number;
  /** It decides all the text. Ids are new each time, and the sessions are from the last month. */
  seed: number;
}

export interface Corpus {
  files: string[];
  bytes: number;
}

/** One session, as far as the two harnesses are alike. */
interface Conversation {
  path: string;
  say(text: string): unknown;
  work(): void;
  reply(text: string): unknown;
  compact(summary: string): void;
}

export function writeCorpus({ home, projects, megabytes, seed }: CorpusOptions): Corpus {
  const text = textSource(seed);
  const corpus: Corpus = { files: [], bytes: 0 };
  while (corpus.bytes < megabytes * MEGABYTE) {
    const startAt = Date.now() - Math.round((0.2 + 28 * text.random()) * DAY);
    const options = { home, cwd: text.pick(projects), startAt };
    const isCodex = corpus.files.length % CODEX_EVERY === CODEX_EVERY - 1;
    const conversation = (isCodex ? withCodex : withClaude)(options, text);
    converse(conversation, text);
    const endedAt = new Date(startAt + 0.1 * DAY);
    utimesSync(conversation.path, endedAt, endedAt);
    corpus.files.push(conversation.path);
    corpus.bytes += statSync(conversation.path).size;
  }
  return corpus;
}

function converse(conversation: Conversation, text: TextSource): void {
  const bytes = text.between(MEGABYTE, 3.7 * MEGABYTE);
  const compactions = text.pick([1, 1, 1, 2, 3]);
  const said: string[] = [];
  for (let stretch = 1; stretch <= compactions + 1; stretch += 1) {
    if (stretch > 1) conversation.compact(summaryOf(said, text));
    do {
      const requests = Array.from({ length: text.between(1, 4) }, () => text.request());
      said.push(...requests);
      const paste = text.random() < 0.1 ? `${text.log(text.around(5000))}\n\n` : '';
      conversation.say(paste + requests.join(' '));
      for (let calls = text.between(1, 12); calls > 0; calls -= 1) conversation.work();
      conversation.reply(text.prose(text.around(800)));
    } while (statSync(conversation.path).size < (bytes * stretch) / (compactions + 1));
  }
}

/** Of what was said, about half is quoted, a quarter reworded and a quarter left out. */
function summaryOf(said: string[], text: TextSource): string {
  const reworded = (request: string): string =>
    request
      .replace(/\d+/, (number) => (text.random() < 0.3 ? `${number}0` : number))
      .replace(/[a-z]+/g, (word) => (text.random() < 0.25 ? text.word() : word));
  const requests = said.slice(-90).flatMap((request) => {
    const chance = text.random();
    if (chance < 0.25) return [];
    return chance < 0.5 ? `- The user asked: ${reworded(request)}` : `- "${request}"`;
  });
  const files = Array.from({ length: 8 }, () => `- ${text.path()}: ${text.sentence()}`);
  const known = ['1. Requests:', ...requests, '2. Files:', ...files, text.code(1500)].join('\n');
  return `${known}\n3. Current work:\n${text.prose(text.between(8000, 15_000) - known.length)}`;
}

function withClaude(options: SessionOptions, text: TextSource): Conversation {
  const session = claudeSession(options);
  const memoryFile = join(options.cwd, 'CLAUDE.md');
  let memory = `# Notes\n\n${text.prose(2000)}\n`;
  let lastRequest = '';
  session.title(text.sentence()).loads({ [memoryFile]: memory });
  return {
    path: session.path,
    say(words) {
      const snapshot = { trackedFileBackups: text.log(600) };
      session.raw(`${JSON.stringify({ type: 'file-history-snapshot', snapshot })}\n`).say(words);
      lastRequest = words.slice(words.lastIndexOf('\n') + 1);
    },
    work() {
      think(session, text);
      if (text.random() < 0.01) {
        session.edit(memoryFile, '# Notes', `# Notes\n- ${lastRequest}`);
        memory += `- ${lastRequest}\n`;
      } else callTool(session, join(options.cwd, text.path()), text);
    },
    reply: (words) => session.reply(words).line({ type: 'system', subtype: 'turn_duration' }),
    compact: (summary) => session.compact(summary, { keep: 1 }).loads({ [memoryFile]: memory }),
  };
}

function think(session: ClaudeSession, text: TextSource): void {
  if (text.random() < 0.5) {
    const thinking = text.prose(text.around(750));
    const block = {
      type: 'thinking',
      thinking,
      signature: text.opaque(1000 + thinking.length * 1.4),
    };
    session.line({ message: { role: 'assistant', content: [block] }, type: 'assistant' });
  }
  if (text.random() < 0.45) session.reply(text.prose(text.around(250)));
}

/** A result's line also holds `toolUseResult`, which repeats the output or the whole edited file. */
function callTool(session: ClaudeSession, file_path: string, text: TextSource): void {
  const chance = text.random();
  if (chance < 0.27) {
    const stdout = text.log(text.around(950));
    const command = `npm run ${text.word()} -- ${text.path()} | grep ${text.word()}`;
    session.tool('Bash', { command, description: text.sentence() }, stdout, {
      details: { stdout },
    });
  } else if (chance < 0.48) {
    const [old_string, new_string] = [text.code(text.around(600)), text.code(text.around(1000))];
    const details = {
      oldString: old_string,
      newString: new_string,
      originalFile: text.code(text.around(19_000)),
    };
    session.tool('Edit', { file_path, old_string, new_string }, `${file_path} was updated.`, {
      details,
    });
  } else if (chance < 0.68) {
    const content = text.code(text.around(6000));
    const numbered = content.split('\n').map((line, index) => `${index + 1}\t${line}`);
    session.tool('Read', { file_path }, numbered.join('\n'), { details: { file: { content } } });
  } else if (chance < 0.705) {
    const content = text.code(text.around(6200));
    session.tool('Write', { file_path, content }, `${file_path} was created.`, {
      details: { content },
    });
  } else if (chance < 0.775) {
    const content = text.code(text.around(2200));
    session.tool('Grep', { pattern: text.word() }, content, { details: { content } });
  } else {
    const output = text.prose(text.around(1800));
    const tool = text.pick(['TaskUpdate', 'WebFetch', 'mcp__tracker__get_issue']);
    session.tool(tool, { description: text.prose(text.around(1000)) }, output, {
      details: { output },
    });
  }
  for (let lines = text.between(0, 4); lines > 0; lines -= 1) {
    session.line({ type: 'progress', data: { output: text.log(text.around(2200)) } });
  }
}

function withCodex(options: SessionOptions, text: TextSource): Conversation {
  const session = codexSession(options).loads(text.prose(2000));
  return {
    path: session.path,
    say: (words) =>
      session.line('turn_context', { user_instructions: text.prose(8000) }).say(words),
    work() {
      session.item({ type: 'reasoning', encrypted_content: text.opaque(text.around(1500)) });
      if (text.random() < 0.15) {
        const added = text.code(text.around(1800)).replace(/^/gm, '+');
        session.patch(
          `*** Begin Patch\n*** Update File: ${text.path()}\n@@\n${added}\n*** End Patch`,
        );
      } else {
        const output =
          text.random() < 0.6 ? text.code(text.around(3000)) : text.log(text.around(1200));
        session.bash(`rg -n ${text.word()} ${text.path()}`, output);
        session.event({
          type: 'exec_command_end',
          call_id: `call_${text.opaque(24)}`,
          aggregated_output: output,
        });
      }
      const usage = { input_tokens: text.between(10_000, 200_000) };
      session.event({ type: 'token_count', info: { last_token_usage: usage } });
    },
    reply: (words) => session.reply(words),
    compact: (summary) => session.compact(text.random() < 0.3 ? summary : undefined),
  };
}
