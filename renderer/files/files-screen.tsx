import { Activity, useState, type ReactNode } from 'react';
import { KnowledgeView } from '../loading/knowledge-view.tsx';
import { LoadoutView } from '../loading/loadout-view.tsx';
import { useStartingPlace } from '../loading/starting-place.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { useNavigation, type FilesTab } from '../shell/navigation.tsx';
import { FileList } from './file-list.tsx';

const TABS: { value: FilesTab; title: string }[] = [
  { value: 'all', title: 'All' },
  { value: 'loadout', title: 'What it sees' },
  { value: 'knowledge', title: 'Who knows what' },
];

export function FilesScreen(): ReactNode {
  const { filesTab: tab, goTo } = useNavigation();
  const [place, onPlace] = useStartingPlace();
  // A tab that was visited keeps its choices and its cursor.
  const [visited, setVisited] = useState([tab]);
  if (!visited.includes(tab)) setVisited([...visited, tab]);

  // A harness is started in a project, so without one there is only the list.
  if (!place) return <FileList />;
  const tabs = (
    <div className="file-tabs">
      <Tabs label="Views" tabs={TABS} chosen={tab} onChoose={(filesTab) => goTo({ filesTab })} />
    </div>
  );
  const props = { tabs, place, onPlace };
  return visited.map((name) => (
    <Activity key={name} mode={name === tab ? 'visible' : 'hidden'}>
      {name === 'all' && <FileList tabs={tabs} />}
      {name === 'loadout' && <LoadoutView {...props} />}
      {name === 'knowledge' && <KnowledgeView {...props} />}
    </Activity>
  ));
}
