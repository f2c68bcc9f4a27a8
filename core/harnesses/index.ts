import { claudeCode } from './claude-code/index.ts';
import { cline } from './cline/index.ts';
import { codex } from './codex/index.ts';
import { copilot } from './copilot/index.ts';
import { cursor } from './cursor/index.ts';
import { gemini } from './gemini/index.ts';
import type { Harness } from './harness.ts';
import { openCode } from './opencode/index.ts';

export const HARNESSES: readonly Harness[] = [
  claudeCode,
  codex,
  cursor,
  openCode,
  gemini,
  copilot,
  cline,
];
