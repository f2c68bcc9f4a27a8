import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { COMMAND_NAMES, COMMANDS } from '../commands/catalog.ts';
import { useRegistry } from '../commands/registry.ts';
import { useMemoryChoices } from '../memory/memory-choices.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Picker, type Choice } from '../parts/picker.tsx';
import { distinctName, scopeName, useNavigation, useOverview } from './navigation.tsx';

/** The commands that can run now, the projects, and a search of all memories. */
export function Palette(): ReactNode {
  const registry = useRegistry();
  const { close } = useDialogs();
  const { projects, lastAction } = useOverview();
  const { goTo, open } = useNavigation();
  const [search, setSearch] = useState('');
  const words = search.trim();
  const memories = useMemoryChoices(search, undefined, ({ id }) => open({ kind: 'memory', id }));

  const isMatch = ({ label }: { label: string }): boolean =>
    words
      .toLowerCase()
      .split(/[\s_-]+/)
      .every((word) => ` ${label.toLowerCase().replace(/[-_]/g, ' ')}`.includes(` ${word}`));

  const commands = COMMAND_NAMES.filter((name) => name !== 'palette' && !COMMANDS[name].isMotion)
    .filter((name) => registry.find(name))
    .map((name) => ({
      id: name,
      label: COMMANDS[name].title,
      detail: name === 'undo' ? lastAction?.summary : undefined,
      chord: COMMANDS[name].keys[0],
      run() {
        // Nothing behind a modal dialog can take the focus, so it must be gone first.
        flushSync(close);
        registry.find(name)?.();
      },
    }));

  const scopes = [null, ...projects].map((project) => ({
    id: `scope:${project?.id ?? 'all'}`,
    label: project ? distinctName(project, projects) : scopeName(null),
    run: () => goTo({ scope: project?.id ?? null }),
  }));

  const timeline: Choice = {
    id: 'timeline',
    label: `Timeline of “${words}”`,
    run: () => open({ kind: 'activity', search: words }),
  };

  return (
    <Picker
      label="Search and commands"
      placeholder="Search memories, or type a command"
      search={search}
      onSearch={setSearch}
      groups={{
        Commands: commands.filter(isMatch),
        Projects: scopes.filter(isMatch),
        Memories: words ? [...memories, timeline] : [],
      }}
    />
  );
}
