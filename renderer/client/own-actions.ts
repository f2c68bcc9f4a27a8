import type { OperationName } from '../../shared/api.ts';

/** What the person has done in this window since the last change that undo cannot take back. */
export interface OwnActions {
  /** Takes note of a call that has succeeded. */
  note(name: OperationName, input: unknown, result: unknown): void;
  latest(): string | undefined;
}

const WITHOUT_UNDO = new Set<OperationName>([
  'configure',
  'connect',
  'defineType',
  'disconnect',
  'forgetType',
  'import',
  'liftPurge',
  'purge',
  'recover',
  'saveSnapshot',
]);

function actionIn(value: unknown): string | undefined {
  const action = value instanceof Object && 'action' in value ? value.action : undefined;
  return typeof action === 'string' ? action : undefined;
}

export function createOwnActions(): OwnActions {
  let actions: string[] = [];
  return {
    note(name, input, result) {
      const action = actionIn(result);
      if (name === 'undo') actions = actions.filter((each) => each !== actionIn(input));
      else if (WITHOUT_UNDO.has(name)) actions = [];
      else if (action !== undefined) actions.push(action);
    },
    latest: () => actions.at(-1),
  };
}
