import { CircleCheck, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Knowing, Knowledge } from '../../shared/health-views.ts';
import { listOf, plural } from '../../shared/text.ts';
import type { Memory } from '../../shared/views.ts';
import { useCommand } from '../commands/registry.ts';
import { RowList } from '../list/row-list.tsx';
import type { Rows } from '../list/rows.ts';
import { usePagedRows } from '../list/use-paged-rows.ts';
import { useSelection } from '../list/use-selection.ts';
import { headline } from '../memory/memory-row.tsx';
import { Badge, type Tone } from '../parts/badge.tsx';
import { Button, IconButton } from '../parts/button.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { Pane } from '../parts/pane.tsx';
import { Empty, Unanswered } from '../parts/placeholder.tsx';
import { ShareDialog } from '../share/share-dialog.tsx';
import { useNavigation } from '../shell/navigation.tsx';
import { NothingYet } from '../shell/nothing-yet.tsx';
import { Split } from '../shell/split.tsx';
import { shortPath } from '../text/format.ts';
import { Excerpt } from '../text/memory-text.tsx';
import { PlaceFields, type PlaceProps } from './starting-place.tsx';

const KNOWING: Record<Exclude<Knowing, 'no'>, { word: string; tone: Tone; meaning: string }> = {
  start: { word: 'Always', tone: 'good', meaning: 'loads it at the start' },
  match: { word: 'On match', tone: 'accent', meaning: 'loads it to work on a matching file' },
  request: { word: 'On request', tone: 'neutral', meaning: 'reads it only on request' },
  store: { word: 'Served', tone: 'accent', meaning: 'gets it from Memoscope' },
  'cut-off': { word: 'Cut off', tone: 'bad', meaning: 'stops reading before it' },
};

type Row = Knowledge['rows'][number] & { id: string };
type Harness = Knowledge['harnesses'][number];

/** "Who knows what": each memory against each harness. */
export function KnowledgeView(props: PlaceProps & { tabs: ReactNode }): ReactNode {
  const { tabs, place, onPlace } = props;
  const [isUneven, setUneven] = useState(false);
  const { rows, firstPage } = usePagedRows('knowledge', { ...place, isUneven }, (page) =>
    page.rows.map((row) => ({ ...row, id: row.memory.id })),
  );

  const compared = (firstPage.data?.harnesses ?? []).flatMap(({ name, isCompared }) =>
    isCompared ? name : [],
  );

  const uncounted = firstPage.data?.uncounted ?? [];

  function renderMatrix(): ReactNode {
    if (!firstPage.data || firstPage.error) return <Unanswered request={firstPage} />;
    if (rows.count > 0) return <Matrix rows={rows} harnesses={firstPage.data.harnesses} />;
    if (!isUneven) return <NothingYet title="No memories here" />;
    const title =
      compared.length > 1
        ? `${listOf(compared)} know the same`
        : 'There is no second agent here to compare';
    return <Empty icon={<CircleCheck />} title={title} />;
  }

  const heading = (
    <>
      <h1>Files</h1>
      {firstPage.data && <span className="muted">{plural(rows.count, 'memory', 'memories')}</span>}
    </>
  );
  return (
    <Split
      isSingle
      list={
        <Pane label="Who knows what" heading={heading} isBusy={firstPage.isPlaceholderData}>
          {tabs}
          <div className="filters place in-line">
            <PlaceFields place={place} onPlace={onPlace} />
            {isUneven && compared.length > 1 && (
              <small className="compared">Comparing {listOf(compared)}</small>
            )}
            <Button aria-pressed={isUneven} onClick={() => setUneven(!isUneven)}>
              Only what some lack
            </Button>
          </div>
          {uncounted.length > 0 && (
            <p className="pane-intro muted">
              Agents also load {listOf(uncounted.map((path) => shortPath(path)))}, whose entries are
              not counted here.
            </p>
          )}
          {renderMatrix()}
        </Pane>
      }
    />
  );
}

function Matrix({ rows, harnesses }: { rows: Rows<Row>; harnesses: Harness[] }): ReactNode {
  const { open } = useNavigation();
  const dialogs = useDialogs();
  const selection = useSelection(rows, { canMark: false });
  const { current } = selection;
  const show = ({ id }: Row): void => open({ kind: 'memory', id });
  useCommand('open', () => current && show(current));
  useCommand('share', () => current && dialogs.open(<ShareDialog memory={current.memory} />));

  return (
    <>
      {/* Each cell names its harness to a screen reader. */}
      <div className="knowledge-row group-heading" aria-hidden>
        <p>Memory</p>
        {harnesses.map(({ id, name }) => (
          <span key={id}>{name}</span>
        ))}
      </div>
      <RowList
        label="Memories by agent"
        className="links knowledge"
        selection={selection}
        onOpen={show}
        renderRow={({ memory, knows }) => (
          <div className="knowledge-row">
            <p className="row-text" dir="auto">
              <Excerpt text={headline(memory)} length={200} />
              <wbr />
              {memory.file && <small className="home-file">{shortPath(memory.file.path)}</small>}
            </p>
            {harnesses.map((harness, index) => (
              <Cell key={harness.id} memory={memory} harness={harness} how={knows[index] ?? 'no'} />
            ))}
          </div>
        )}
      />
      <footer className="keys-hint">
        <kbd>↵</kbd> Open the memory <kbd>S</kbd> Share with…
      </footer>
    </>
  );
}

function Cell(props: { memory: Memory; harness: Harness; how: Knowing }): ReactNode {
  const { memory, harness, how } = props;
  const dialogs = useDialogs();
  if (how === 'no' && !harness.isShareable) {
    const label = `${harness.name} does not get it`;
    return (
      <span role="img" className="muted" aria-label={label} title={label}>
        –
      </span>
    );
  }
  if (how === 'no') {
    return (
      <span>
        <IconButton
          label={`Share with ${harness.name}…`}
          tabIndex={-1}
          onClick={(event) => {
            event.stopPropagation();
            dialogs.open(<ShareDialog memory={memory} harness={harness.id} />);
          }}
        >
          <Plus />
        </IconButton>
      </span>
    );
  }
  const { word, tone, meaning } = KNOWING[how];
  const label = `${harness.name} ${meaning}`;
  return (
    <span role="img" aria-label={label} title={label}>
      <Badge tone={tone}>{word}</Badge>
    </span>
  );
}
