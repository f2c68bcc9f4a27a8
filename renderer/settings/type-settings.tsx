import { X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { isBuiltIn } from '../../shared/built-in-types.ts';
import { FIELD_KINDS } from '../../shared/model.ts';
import { useClient } from '../client/hooks.ts';
import { Button, IconButton } from '../parts/button.tsx';
import { TextField } from '../parts/text-field.tsx';
import { useOverview } from '../shell/navigation.tsx';
import { dotted } from '../text/format.ts';
import { fromFieldLines, toFieldLines } from './field-lines.ts';
import { useSaving } from './use-saving.tsx';

const BLANK = { name: '', fields: '' };

export function TypeSettings(): ReactNode {
  const { types } = useOverview();
  const { call } = useClient();
  const { save, failure } = useSaving();
  const [draft, setDraft] = useState(BLANK);
  const isKnown = types.some(({ name }) => name === draft.name.trim().toLowerCase());

  async function define(): Promise<void> {
    await call('defineType', { name: draft.name, fields: fromFieldLines(draft.fields) });
  }
  function submit(event: { preventDefault: () => void }): void {
    event.preventDefault();
    save(define(), () => setDraft(BLANK));
  }

  return (
    <>
      <p className="muted">
        A type names the fields that a memory may have besides its text. None is required, and a
        wrong value is refused.
      </p>
      <form className="type-form" onSubmit={submit}>
        <TextField
          label="Name"
          placeholder="incident"
          value={draft.name}
          onChange={(name) => setDraft({ ...draft, name })}
        />
        <TextField
          label="Fields"
          placeholder={'severity: low, high\nstarted: date'}
          hint={`One a line: ${FIELD_KINDS.join(', ')}, or the allowed values.`}
          value={draft.fields}
          onChange={(fields) => setDraft({ ...draft, fields })}
          isMultiline
        />
        <Button type="submit" disabled={draft.name.trim() === ''}>
          {isKnown ? 'Replace type' : 'Add type'}
        </Button>
      </form>
      {failure}
      <ul className="lines type-list" aria-label="Types">
        {types.toReversed().map(({ name, fields }) => (
          <li key={name}>
            <strong>{name}</strong>
            <span className="muted">{dotted(...toFieldLines(fields))}</span>
            {!isBuiltIn(name) && (
              <IconButton
                label={`Forget ${name}`}
                onClick={() => save(call('forgetType', { name }))}
              >
                <X />
              </IconButton>
            )}
          </li>
        ))}
      </ul>
    </>
  );
}
