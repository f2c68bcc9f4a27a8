import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { claudeSession } from '../../core/testing/transcripts.ts';
import { CLI_ARGUMENTS, CLI_PROGRAM } from './launch.ts';

const AGENT_SHELLS = {
  'Claude Code': { CLAUDECODE: '1' },
  Codex: { CODEX_THREAD_ID: 'thread' },
  Cursor: { CURSOR_AGENT: '1' },
};

/** A scratch home, store and project. No test sees the real ones. */
export class Workspace {
  readonly root = realpathSync.native(mkdtempSync(join(tmpdir(), 'memoscope-e2e-')));
  readonly project = join(this.root, 'orders');
  readonly store = join(this.root, 'store');
  readonly env = {
    PATH: process.env.PATH ?? '',
    HOME: join(this.root, 'home'),
    USERPROFILE: join(this.root, 'home'),
    MEMOSCOPE_HOME: this.store,
    LANG: 'en_US.UTF-8',
    TZ: 'UTC',
  };

  constructor() {
    mkdirSync(this.project);
    mkdirSync(this.env.HOME);
  }

  /** Writes the files and reads them into the store, so that they are not news. */
  scan(files: Record<string, string | Buffer>) {
    for (const [path, content] of Object.entries(files)) this.write(path, content);
    this.run(['scan', this.project]);
  }

  write(path: string, content: string | Buffer) {
    const file = join(this.project, path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }

  read(path: string) {
    return readFileSync(join(this.project, path), 'utf8');
  }

  appendFromAnotherProcess(path: string, text: string) {
    const script = 'require("node:fs").appendFileSync(process.argv[1], process.argv[2])';
    execFileSync(process.execPath, ['-e', script, '--', path, text], {
      cwd: this.project,
      env: this.env,
    });
  }

  git(...args: string[]) {
    const identity = ['-c', 'user.name=Test Author', '-c', 'user.email=author@example.invalid'];
    execFileSync('git', [...identity, ...args], {
      cwd: this.project,
      env: this.env,
      stdio: 'pipe',
    });
  }

  /** Writes the files and commits everything, in a repository that is made if need be. */
  commit(subject: string, files: Record<string, string> = {}) {
    for (const [path, content] of Object.entries(files)) this.write(path, content);
    this.git('init', '--initial-branch=main');
    this.git('add', '--all');
    this.git('commit', '--message', subject);
  }

  /** Runs `memoscope add` as from that agent's shell. */
  remember(agent: keyof typeof AGENT_SHELLS, text: string, ...options: string[]) {
    this.run(['add', '--type', 'decision', '--content', text, ...options], AGENT_SHELLS[agent]);
  }

  /** Starts a Claude Code transcript in the scratch home. */
  session(title: string, cwd = this.project) {
    mkdirSync(cwd, { recursive: true });
    return claudeSession({ home: this.env.HOME, cwd }).title(title);
  }

  /** Gives a hook its input, and returns what it printed. Throws unless it exits 0. */
  hook(harness: string, input: string) {
    return this.run(['hook', harness], {}, input);
  }

  run(args: string[], env = {}, input?: string) {
    return execFileSync(CLI_PROGRAM, [...CLI_ARGUMENTS, ...args], {
      cwd: this.project,
      env: { ...this.env, ...env },
      encoding: 'utf8',
      input,
    });
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
