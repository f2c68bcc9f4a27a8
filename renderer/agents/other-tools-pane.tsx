import type { ReactNode } from 'react';
import { SHELL_PROTOCOL } from '../../shared/protocol.ts';
import { CopyButton } from '../parts/copy-button.tsx';
import { Pane, PaneBody, Section } from '../parts/pane.tsx';

const MCP_COMMAND = 'memoscope mcp';

export function OtherToolsPane(): ReactNode {
  return (
    <Pane label="Other tools" heading={<h2>Other tools</h2>}>
      <PaneBody>
        <Section title="With a shell" action={<CopyButton text={SHELL_PROTOCOL} isBound />}>
          <div className="setting">
            <p className="muted">
              Paste this into the instructions that the tool reads, such as AGENTS.md. What it adds
              arrives in your inbox, unreviewed.
            </p>
            <pre>{SHELL_PROTOCOL}</pre>
          </div>
        </Section>
        <Section title="With MCP" action={<CopyButton text={MCP_COMMAND} />}>
          <div className="setting">
            <p className="muted">
              Give this command to a client such as Claude Desktop or Gemini CLI, as a local server.
              Add <code>--project DIR</code> if the client does not start in your project.
            </p>
            <pre>{MCP_COMMAND}</pre>
          </div>
        </Section>
      </PaneBody>
    </Pane>
  );
}
