/** Choosing a second memory, to merge into or to relate to. */
import { useState, type ReactNode } from 'react';
import { PERSONAL } from '../../shared/model.ts';
import type { Memory, MemoryDetail } from '../../shared/views.ts';
import { useDialogs } from '../parts/dialog.tsx';
import { Picker } from '../parts/picker.tsx';
import { useActions } from '../verdicts/use-actions.tsx';
import { useMemoryChoices } from './memory-choices.tsx';

const COMMON_LABELS = ['relates to', 'depends on', 'replaces', 'contradicts', 'explains'];

interface MemoryPickerProps {
  label: string;
  /** Left out of the choices. */
  memory: Memory;
  scopes: string[];
  suggestions?: Memory[];
  onChoose: (other: Memory) => void;
}

function MemoryPicker({
  label,
  memory,
  scopes,
  suggestions,
  onChoose,
}: MemoryPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const choices = useMemoryChoices(search, scopes, onChoose, suggestions).filter(
    ({ id }) => id !== memory.id,
  );
  return (
    <Picker
      label={label}
      placeholder="Search memories"
      search={search}
      onSearch={setSearch}
      groups={{ [label]: choices }}
      emptyText={search.trim() ? undefined : 'Type to find the other memory'}
    />
  );
}

export function MergePicker({ memory }: { memory: MemoryDetail }): ReactNode {
  const { act } = useActions();
  return (
    <MemoryPicker
      label="Merge into"
      memory={memory}
      scopes={[memory.scope.id]}
      suggestions={memory.lookAlikes}
      onChoose={(other) => act('merge', { id: memory.id, into: other.id })}
    />
  );
}

/** First the label, which may be any words, then the other memory. */
export function RelationPicker({ memory }: { memory: Memory }): ReactNode {
  const { act } = useActions();
  const dialogs = useDialogs();
  const [search, setSearch] = useState('');
  const typed = search.trim();
  const labels = new Set([
    ...COMMON_LABELS.filter((label) => label.includes(typed)),
    typed || 'relates to',
  ]);

  const choices = [...labels].map((label) => ({
    id: label,
    label,
    run: () =>
      dialogs.open(
        <MemoryPicker
          label={`This ${label}`}
          memory={memory}
          scopes={[memory.scope.id, PERSONAL]}
          onChoose={(other) => act('relate', { from: memory.id, label, to: other.id })}
        />,
      ),
  }));
  return (
    <Picker
      label="Add a relation"
      placeholder="Choose or type a relation"
      search={search}
      onSearch={setSearch}
      groups={{ 'This memory': choices }}
    />
  );
}
