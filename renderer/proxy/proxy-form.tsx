import type { ReactNode } from 'react';
import { DEFAULT_PROXY_PORT } from '../../shared/proxy-views.ts';
import { Tick } from '../parts/choice.tsx';
import { Section } from '../parts/pane.tsx';
import { TextField } from '../parts/text-field.tsx';
import { distinctName, useOverview } from '../shell/navigation.tsx';
import { useProxy } from './proxy-control.tsx';

export const PROXY_FORM_ID = 'proxy-form';

export function ProxyForm(): ReactNode {
  const { draft, edit, start } = useProxy();
  const { projects } = useOverview();
  return (
    <form
      id={PROXY_FORM_ID}
      className="proxy-form"
      onSubmit={(event) => {
        event.preventDefault();
        start();
      }}
    >
      <div className="proxy-address">
        <TextField
          label="Upstream"
          placeholder="Such as https://api.anthropic.com"
          hint="An Anthropic or OpenAI-style API. Keys pass through, and are not stored."
          value={draft.upstream}
          onChange={(upstream) => edit({ upstream })}
        />
        <TextField
          label="Port"
          placeholder={String(DEFAULT_PROXY_PORT)}
          value={draft.port}
          onChange={(port) => edit({ port })}
        />
      </div>
      <div className="text-field">
        <label htmlFor="proxy-scope">Project</label>
        <select
          id="proxy-scope"
          value={draft.scope}
          onChange={(event) => edit({ scope: event.target.value })}
        >
          {projects.map((project) => (
            <option key={project.id} value={project.id}>
              {distinctName(project, projects)}
            </option>
          ))}
        </select>
        <small>For clients that name no folder.</small>
      </div>
      <Section title="Changes to requests">
        <div className="proxy-changes">
          <p className="muted">With neither of these, requests pass unchanged.</p>
          <Tick
            label="Restore what was dropped"
            hint="Adds pending and rescued statements, and memories that bear on the prompt."
            isTicked={draft.restore}
            onChange={(restore) => edit({ restore })}
          />
          <TextField
            label="Budget in tokens"
            placeholder="None"
            hint="Above it, old tool output becomes stubs that the agent can expand over MCP. Your messages stay whole."
            value={draft.budget}
            onChange={(budget) => edit({ budget })}
          />
        </div>
      </Section>
    </form>
  );
}
