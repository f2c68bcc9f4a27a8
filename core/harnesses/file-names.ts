/** The names of harnesses' files, for code that meets one without knowing whose it is. */
import { HARNESSES } from './index.ts';

/** The usual file of each harness that has one. */
export const INSTRUCTION_FILES = [
  ...new Set(HARNESSES.flatMap(({ instructionFile }) => instructionFile ?? [])),
];

/** Every name under which a harness reads general instructions. */
export const MAIN_FILES = [
  ...INSTRUCTION_FILES,
  ...HARNESSES.flatMap(({ otherMainFiles = [] }) => otherMainFiles),
];

/** `AGENTS` for `AGENTS.override.md`. */
export function stemOf(name: string): string {
  return name.replace(/(?<=.)\..*/, '');
}
