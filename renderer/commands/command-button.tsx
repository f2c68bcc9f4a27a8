import type { ReactNode } from 'react';
import { Button, type ButtonProps } from '../parts/button.tsx';
import { COMMANDS, type CommandName } from './catalog.ts';
import { useCommand } from './registry.ts';

interface Props extends Omit<ButtonProps, 'onClick' | 'chord'> {
  command: CommandName;
  onRun: () => void;
}

/** A button that also binds its command, so that what is on screen is what the keys do. */
export function CommandButton({ command, onRun, children, ...rest }: Props): ReactNode {
  useCommand(command, onRun, !rest.disabled);
  return (
    <Button {...rest} chord={COMMANDS[command].keys[0]} onClick={onRun}>
      {children ?? COMMANDS[command].title}
    </Button>
  );
}
