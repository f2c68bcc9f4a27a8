import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Screen } from '../../shared/screens.ts';
import { AgentsScreen } from '../agents/agents-screen.tsx';
import { useCommand } from '../commands/registry.ts';
import { useKeyboard } from '../commands/use-keyboard.ts';
import { CompactionsScreen, HISTORY_FIELD_ID } from '../compactions/compactions-screen.tsx';
import { LossNotifier } from '../compactions/loss-notifier.tsx';
import { FilesScreen } from '../files/files-screen.tsx';
import { HealthScreen } from '../health/health-screen.tsx';
import { InboxScreen } from '../inbox/inbox-screen.tsx';
import { SEARCH_FIELD_ID } from '../memories/filters.tsx';
import { MemoriesScreen } from '../memories/memories-screen.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { ProxyProvider } from '../proxy/proxy-control.tsx';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import { SnapshotsScreen } from '../snapshots/snapshots-screen.tsx';
import { useDataCommands } from '../snapshots/use-data-commands.tsx';
import { ConversationsDialog } from '../transcripts/conversations-dialog.tsx';
import { useUndo } from '../verdicts/use-undo.tsx';
import { FirstSteps } from '../welcome/welcome.tsx';
import { DemoBanner, useOpenDemo } from './demo.tsx';
import { DropZone } from './drop-zone.tsx';
import { KeptScreen } from './kept-screen.tsx';
import { useNavigation, useOverview } from './navigation.tsx';
import { Sidebar } from './sidebar.tsx';
import { usePageRequests } from './use-page-requests.ts';
import { useProblemToasts, useRescanOnFocus, useScan } from './use-scan.ts';

const SCREEN_COMPONENTS: Record<Screen, () => ReactNode> = {
  inbox: InboxScreen,
  memories: MemoriesScreen,
  compactions: CompactionsScreen,
  files: FilesScreen,
  agents: AgentsScreen,
  health: HealthScreen,
  snapshots: SnapshotsScreen,
};

export function Workspace(): ReactNode {
  const { screen, generation, goTo } = useNavigation();
  const dialogs = useDialogs();
  const scan = useScan();

  useKeyboard();
  usePageRequests();
  useRescanOnFocus();
  useProblemToasts();
  useDataCommands();
  useCommand('undo', useUndo());
  useCommand('demo', useOpenDemo(), !useOverview().isDemo);
  useCommand('rescan', () => void scan());
  useCommand('editGlobs', () => dialogs.open(<SettingsDialog opensOn="File patterns" />));
  useCommand('chooseConversations', () => dialogs.open(<ConversationsDialog />));
  useCommand('loadout', () => goTo({ screen: 'files', filesTab: 'loadout' }));
  useCommand('knowledge', () => goTo({ screen: 'files', filesTab: 'knowledge' }));
  useCommand('search', () => searchOn('memories', SEARCH_FIELD_ID));
  useCommand('searchHistory', () => searchOn('compactions', HISTORY_FIELD_ID));

  function searchOn(target: Screen, fieldId: string): void {
    // The field must have the focus before the next key, or that key would be a verdict.
    flushSync(() => goTo({ screen: target }));
    const field = document.getElementById(fieldId) as HTMLInputElement | null;
    field?.focus();
    field?.select();
  }

  const [visited, setVisited] = useState([screen]);
  if (!visited.includes(screen)) setVisited([...visited, screen]);

  return (
    <div className="workspace">
      <ProxyProvider>
        <Sidebar />
        <main>
          <DemoBanner />
          <FirstSteps />
          {visited.map((name) => (
            <KeptScreen
              key={`${name} ${generation}`}
              Screen={SCREEN_COMPONENTS[name]}
              isShown={name === screen}
            />
          ))}
        </main>
      </ProxyProvider>
      <DropZone />
      <LossNotifier />
    </div>
  );
}
