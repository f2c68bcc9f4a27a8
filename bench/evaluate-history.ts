/** `npm run evaluate:history -- FILE`: how often history search finds the session that answers a question of LoCoMo. */
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { call } from '../core/operations.ts';
import { claudeSession } from '../core/testing/transcripts.ts';
import { createScratch } from './scratch.ts';

interface Sample {
  conversation: Record<string, string | { speaker: string; text: string }[]>;
  qa: { question: string; evidence: string[] }[];
}

/** Gives the rank of the first right session for each question, among distinct sessions. */
async function ranksIn({ conversation, qa }: Sample): Promise<number[]> {
  const scratch = createScratch();
  const { context, folder } = scratch;
  const cwd = join(folder, 'project');
  mkdirSync(cwd);
  try {
    for (const [name, turns] of Object.entries(conversation)) {
      if (typeof turns === 'string') continue;
      // "1:56 pm on 8 May, 2023"
      const startAt = Date.parse(
        (conversation[`${name}_date_time`] as string).replace(/(.*) on (.*)/, '$2 $1'),
      );
      const session = claudeSession({ home: context.environment.home, cwd, id: name, startAt });
      for (const { speaker, text } of turns) {
        if (speaker === conversation.speaker_a) session.say(text);
        else session.reply(text);
      }
    }
    await call(context, 'scan', { folders: [cwd] });
    const ranks: number[] = [];
    for (const { question, evidence } of qa) {
      const right = Array.from(
        evidence.join(' ').matchAll(/D(\d+)/g),
        ([, number]) => `session_${number}`,
      );
      if (right.length === 0) continue;
      const found = new Set(
        (await call(context, 'history', { search: question })).map(({ session }) => session),
      );
      ranks.push([...found].findIndex((session) => right.includes(session)));
    }
    return ranks;
  } finally {
    scratch.remove();
  }
}

function report(name: string, ranks: number[]): void {
  const within = (count: number): string =>
    ((100 * ranks.filter((rank) => rank >= 0 && rank < count).length) / ranks.length).toFixed(1);
  console.log(
    `${name.padEnd(16)}${String(ranks.length).padStart(5)} questions  first ${within(1)}%  top five ${within(5)}%`,
  );
}

const [path] = process.argv.slice(2);
if (path === undefined) throw new Error("Give the path of LoCoMo's JSON file.");
const all: number[] = [];
for (const [index, sample] of (JSON.parse(readFileSync(path, 'utf8')) as Sample[]).entries()) {
  const ranks = await ranksIn(sample);
  report(`conversation ${index + 1}`, ranks);
  all.push(...ranks);
}
report('all', all);
