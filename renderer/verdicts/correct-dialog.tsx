import { Plus } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import type { FieldSchema } from '../../shared/model.ts';
import type { Memory } from '../../shared/views.ts';
import { chordOf } from '../commands/keys.ts';
import { editsBetween, otherFields, type Content } from '../memory/content.ts';
import { Button } from '../parts/button.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useOfferBack } from '../parts/use-offer-back.ts';
import { useOverview } from '../shell/navigation.tsx';
import { WriteBackDialog, type Extras } from './write-back-dialog.tsx';

interface Props {
  memory: Memory;
  /** What the editor opens with, where that is not what the memory says. */
  start?: Content;
  extras?: Extras;
}

export function CorrectDialog({ memory, start = memory, extras }: Props): ReactNode {
  const { textField } = memory;
  const offerBack = useOfferBack();
  const [base, setBase] = useState(memory);
  const [draft, setDraft] = useState<Content>({ text: start.text, fields: start.fields });
  const schema = useOverview().types.find((type) => type.name === memory.type)?.fields ?? {};

  const edits = editsBetween(base, draft, textField);
  const isEdited = Object.keys(edits).length > 0;
  const fields = otherFields({ ...blank(base.fields), ...draft.fields }, textField);
  const setField = (name: string, value: string): void =>
    setDraft({ ...draft, fields: { ...draft.fields, [name]: value } });

  /** What the person typed stays. What they left alone takes the newer value. */
  function catchUp([newer = base]: Memory[]): void {
    setBase(newer);
    setDraft({ text: edits.text ?? newer.text, fields: { ...newer.fields, ...edits.fields } });
  }

  function offerDraftBack(left: Extras): void {
    if (!isEdited) return;
    offerBack(
      'Your correction was not saved',
      <CorrectDialog memory={base} start={draft} extras={left} />,
    );
  }

  return (
    <WriteBackDialog
      title={memory.name ? `Correct ${memory.name}` : 'Correct'}
      submitLabel="Save"
      verdict={{ name: 'correct', input: { id: memory.id, ...edits } }}
      memories={[base]}
      isReady={isEdited && draft.text.trim() !== ''}
      onCatchUp={catchUp}
      extras={extras}
      onCancel={offerDraftBack}
    >
      <TextField
        label={textField ?? 'Text'}
        value={draft.text}
        onChange={(text) => setDraft({ ...draft, text })}
        isMultiline
      />
      <div className="field-rows">
        {Object.entries(fields).map(([name, value]) => (
          <TextField
            key={name}
            label={name}
            value={value}
            placeholder={name in base.fields ? 'Empty removes this field' : expected(schema[name])}
            onChange={(typed) => setField(name, typed)}
            isMultiline
          />
        ))}
        <NewField
          suggestions={Object.keys(schema).filter((name) => name !== 'text' && !(name in fields))}
          onAdd={(name) => setField(name, fields[name] ?? '')}
        />
      </div>
    </WriteBackDialog>
  );
}

function blank(fields: Content['fields']): Content['fields'] {
  return Object.fromEntries(Object.keys(fields).map((name) => [name, '']));
}

function expected(schema: FieldSchema | undefined): string | undefined {
  return Array.isArray(schema) ? schema.join(', ') : schema;
}

function NewField({
  suggestions,
  onAdd,
}: {
  suggestions: string[];
  onAdd: (name: string) => void;
}): ReactNode {
  const listId = useId();
  const [name, setName] = useState<string | null>(null);

  if (name === null) {
    return (
      <Button look="link" onClick={() => setName('')}>
        <Plus /> Add a field
      </Button>
    );
  }

  function add(): void {
    if (name?.trim()) onAdd(name.trim());
    setName('');
  }

  return (
    <div className="actions">
      <input
        autoFocus
        aria-label="Name of the new field"
        placeholder="Field name"
        list={listId}
        value={name}
        onChange={(event) => setName(event.target.value)}
        onKeyDown={(event) => {
          if (chordOf(event.nativeEvent) !== 'enter') return;
          event.preventDefault(); // Enter would otherwise save the whole form.
          add();
        }}
      />
      <datalist id={listId}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
      <Button onClick={add}>Add</Button>
    </div>
  );
}
