import { X } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import type { Settings } from '../../shared/views.ts';
import { useClient } from '../client/hooks.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useSaving } from './use-saving.tsx';

const LISTS = {
  globs: { label: 'Also read', verb: 'Add', example: 'docs/decisions/*.md' },
  exclusions: { label: 'Do not read', verb: 'Exclude', example: 'examples/' },
};

export function PatternSettings({ saved }: { saved: Settings }): ReactNode {
  return (
    <>
      <p className="muted">A pattern starts from each project’s root, or from ~/ for your home.</p>
      <PatternList setting="globs" patterns={saved.globs} />
      <PatternList setting="exclusions" patterns={saved.exclusions} />
      <p className="muted">
        The memories of an excluded file or folder leave the lists, and come back with their history
        when you remove the pattern. Your agents still read the file itself.
      </p>
    </>
  );
}

interface Props {
  setting: keyof typeof LISTS;
  patterns: string[];
}

function PatternList({ setting, patterns }: Props): ReactNode {
  const { label, verb, example } = LISTS[setting];
  const { call } = useClient();
  const { save, failure } = useSaving();
  const [typed, setTyped] = useState('');
  const form = useRef<HTMLFormElement>(null);

  function add(event: { preventDefault: () => void }): void {
    event.preventDefault();
    save(call('configure', { [setting]: [...patterns, typed] }), () => setTyped(''));
  }
  function remove(pattern: string): void {
    // The button that has the focus goes with its row.
    form.current?.querySelector('input')?.focus();
    save(call('configure', { [setting]: patterns.filter((other) => other !== pattern) }));
  }

  return (
    <>
      <form ref={form} className="field-row" onSubmit={add}>
        <TextField label={label} placeholder={example} value={typed} onChange={setTyped} />
        <Button type="submit" disabled={typed.trim() === ''}>
          {verb}
        </Button>
      </form>
      {failure}
      {patterns.length > 0 && (
        <ul className="lines" aria-label={label}>
          {patterns.map((pattern) => (
            <li key={pattern}>
              <span className="path">{pattern}</span>
              <IconButton label={`Remove ${pattern}`} onClick={() => remove(pattern)}>
                <X />
              </IconButton>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
