import { EyeOff, FileText } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { plural } from '../../shared/text.ts';
import { useOperation } from '../client/hooks.ts';
import { FilePane } from '../files/file-pane.tsx';
import { RowList } from '../list/row-list.tsx';
import { rowsOf } from '../list/rows.ts';
import { useNestedSelection } from '../list/use-nested-selection.ts';
import { Pane } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { Split } from '../shell/split.tsx';
import { sentence, shortPath } from '../text/format.ts';
import { HEADINGS, LoadoutRowSummary, rowsIn } from './loadout-row.tsx';
import { PlaceFields, type PlaceProps } from './starting-place.tsx';

/** "What it sees": the files that one harness loads when it is started in one folder. */
export function LoadoutView({ tabs, place, onPlace }: PlaceProps & { tabs: ReactNode }): ReactNode {
  const request = useOperation('loadouts', place);
  const [harness, setHarness] = useState<string>();
  const loadouts = request.data ?? [];
  const loadout =
    loadouts.find((each) => each.harness === harness) ??
    loadouts.find(({ files }) => files.length > 0) ??
    loadouts[0];
  const rows = rowsOf(`${loadout?.harness} ${place.scope}`, loadout ? rowsIn(loadout) : []);
  const { selection, nesting } = useNestedSelection(rows, (row) => row.fileId !== null, false);
  const { current } = selection;

  function renderList(): ReactNode {
    if (!loadout || request.error) return <Unanswered request={request} />;
    if (rows.count === 0) {
      return (
        <Empty icon={<EyeOff />} title={`${loadout.harnessName} loads no files here`}>
          To give it a memory, open one and choose Share with…
        </Empty>
      );
    }
    return (
      <RowList
        label="Loaded files"
        selection={selection}
        keepsCursor
        renderRow={(row) => <LoadoutRowSummary row={row} />}
        renderLead={({ when }, previous) =>
          when !== previous?.when && <h2 className="group-heading">{HEADINGS[when]}</h2>
        }
      />
    );
  }

  function renderDetails(): ReactNode {
    if (!current) return null;
    if (current.fileId) return <FilePane id={current.fileId} place={place} {...nesting} />;
    return (
      <Pane label="File" heading={<h2>{shortPath(current.path)}</h2>}>
        <Empty icon={<FileText />} title="Memoscope does not list this as a memory file">
          {current.absolutePath}
        </Empty>
      </Pane>
    );
  }

  const heading = (
    <>
      <h1>Files</h1>
      {loadout && (
        <span className="muted">about {plural(loadout.tokens, 'token')} at the start</span>
      )}
    </>
  );
  return (
    <Split
      list={
        <Pane label="What it sees" heading={heading} isBusy={request.isPlaceholderData}>
          {tabs}
          <div className="filters place">
            {loadout && (
              <label>
                Agent
                <select
                  value={loadout.harness}
                  onChange={(event) => setHarness(event.target.value)}
                >
                  {loadouts.map((each) => (
                    <option key={each.harness} value={each.harness}>
                      {each.harnessName}
                    </option>
                  ))}
                </select>
              </label>
            )}
            <PlaceFields place={place} onPlace={onPlace} />
          </div>
          {renderList()}
          {loadout?.caveat && <footer className="keys-hint">{sentence(loadout.caveat)}</footer>}
        </Pane>
      }
      details={renderDetails()}
    />
  );
}
