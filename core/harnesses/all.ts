/** One line for each harness. Nothing else imports from their folders. */
export { claudeCode } from './claude-code/index.ts';
export { cline } from './cline/index.ts';
export { codex } from './codex/index.ts';
export { copilot } from './copilot/index.ts';
export { cursor } from './cursor/index.ts';
export { gemini } from './gemini/index.ts';
export { openCode } from './opencode/index.ts';
