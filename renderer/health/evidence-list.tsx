import type { ReactNode } from 'react';
import type { Evidence, Finding } from '../../shared/health-views.ts';
import { PERSONAL } from '../../shared/model.ts';
import type { FileSpot, MemoryFile } from '../../shared/views.ts';
import { useOperation } from '../client/hooks.ts';
import { useCommand } from '../commands/registry.ts';
import { Button } from '../parts/button.tsx';
import { Section } from '../parts/pane.tsx';
import { Time } from '../parts/time.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { shortPath } from '../text/format.ts';
import { Passage } from '../text/passage.tsx';

export function EvidenceList({ finding: { evidence, scope } }: { finding: Finding }): ReactNode {
  const { open } = useNavigation();
  const files = useOperation('files', { scopes: [scope.id, PERSONAL] }).data ?? [];
  const origin = evidence.find(({ jump }) => jump)?.jump;
  useCommand(
    'conversation',
    () => origin && open({ kind: 'conversation', ...origin }),
    origin !== undefined,
  );

  if (evidence.length === 0) return null;
  return (
    <Section title="Evidence">
      <ul className="evidence">
        {evidence.map((each, index) => (
          <Exhibit key={index} evidence={each} files={files} />
        ))}
      </ul>
    </Section>
  );
}

function Exhibit({ evidence, files }: { evidence: Evidence; files: MemoryFile[] }): ReactNode {
  const { open } = useNavigation();
  const { label, text, marks, memory, file, commit, jump } = evidence;
  return (
    <li>
      <header>
        <strong>{label}</strong>
        {commit && (
          <span className="muted">
            <span className="path">{commit.hash.slice(0, 7)}</span> · {commit.author} ·{' '}
            <Time time={commit.time} />
          </span>
        )}
        <div className="actions">
          {file && <FileLink spot={file} files={files} />}
          {memory && (
            <Button look="link" onClick={() => open({ kind: 'memory', id: memory })}>
              Memory
            </Button>
          )}
          {jump && (
            <Button look="link" onClick={() => open({ kind: 'conversation', ...jump })}>
              Conversation
            </Button>
          )}
        </div>
      </header>
      {text && (
        <div className="quote">
          <Passage text={text} focus={marks?.[0]} marks={marks} />
        </div>
      )}
      {commit && !text.includes(commit.subject) && <p dir="auto">{commit.subject}</p>}
    </li>
  );
}

/** Only a file that Memoscope lists can be opened. */
function FileLink({ spot, files }: { spot: FileSpot; files: MemoryFile[] }): ReactNode {
  const { open } = useNavigation();
  const { path, absolutePath, line } = spot;
  const id = files.find((file) => file.absolutePath === absolutePath)?.id;
  const name = (
    <span className="path" title={absolutePath}>
      {shortPath(path)}:{line}
    </span>
  );
  if (!id) return name;
  return (
    <Button look="link" onClick={() => open({ kind: 'file', id, line })}>
      {name}
    </Button>
  );
}
