import type { ReactNode } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { Section } from '../parts/pane.tsx';
import { COMMAND_GROUPS, type Command } from './catalog.ts';
import { chordLabel } from './keys.ts';

export function HelpDialog(): ReactNode {
  return (
    <Dialog label="Keyboard shortcuts">
      <h2>Keyboard shortcuts</h2>
      <div className="dialog-body help" tabIndex={0}>
        {Object.entries(COMMAND_GROUPS).map(([group, commands]) => (
          <Section key={group} title={group}>
            <dl>
              {Object.values<Command>(commands)
                .filter(({ keys }) => keys.length > 0)
                .map(({ title, keys }) => (
                  <div key={title}>
                    <dt>{title}</dt>
                    <dd>
                      {keys.map((chord) => (
                        <kbd key={chord}>{chordLabel(chord)}</kbd>
                      ))}
                    </dd>
                  </div>
                ))}
            </dl>
          </Section>
        ))}
      </div>
    </Dialog>
  );
}
