import type { Connectable } from '../../shared/agent-views.ts';
import type { Protocol } from './model.ts';
import type { Place } from './program.ts';

/** A session in a process that keeps running between prompts. */
interface LiveSession {
  prompt(text: string): Promise<unknown>;
  compact(): Promise<unknown>;
}

/** How to run one real harness against the scripted model. */
export interface Driver {
  id: Connectable;
  protocol: Protocol;
  /** The files, from `~/`, and the variables that point it at the model and nowhere else. */
  setUp(origin: string, place: Place): { files: Record<string, string>; env: NodeJS.ProcessEnv };
  /** Does what `connect` leaves to the person. */
  takeNextSteps?(place: Place): Promise<void>;
  open(place: Place): Promise<LiveSession>;
  /** The command for one prompt in a process that then exits. */
  oneShot(prompt: string): string[];
}
