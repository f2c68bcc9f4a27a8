// Memoscope discovers and edits agent settings, so no test may see the real home or environment.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const KEPT = /^(PATH|TMPDIR|TEMP|TMP|SystemRoot|NODE_ENV|VITEST.*)$/i;
for (const name of Object.keys(process.env)) if (!KEPT.test(name)) delete process.env[name];

const home = mkdtempSync(join(tmpdir(), 'memoscope-home-'));
Object.assign(process.env, { HOME: home, USERPROFILE: home });
afterAll(() => rmSync(home, { recursive: true, force: true }));
