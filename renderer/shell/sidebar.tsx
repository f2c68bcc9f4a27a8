import {
  FileText,
  FolderPlus,
  HeartPulse,
  History,
  Inbox,
  Keyboard,
  Layers,
  Plug,
  ReceiptText,
  Search,
  Settings,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { SCREENS, screenTitle, type Screen } from '../../shared/screens.ts';
import { plural } from '../../shared/text.ts';
import type { Project } from '../../shared/views.ts';
import { AgentsBlock } from '../agents/agents-block.tsx';
import { useBackendState, useOperation } from '../client/hooks.ts';
import { CommandButton } from '../commands/command-button.tsx';
import { HelpDialog } from '../commands/help-dialog.tsx';
import { useCommand } from '../commands/registry.ts';
import { Badge } from '../parts/badge.tsx';
import { useDialogs } from '../parts/dialog.tsx';
import { useToasts } from '../parts/toast.tsx';
import { SettingsDialog } from '../settings/settings-dialog.tsx';
import { CopyProgress } from '../transcripts/copy-progress.tsx';
import { useAddFolder } from './add-folder.tsx';
import { distinctName, scopeName, useNavigation, useOverview } from './navigation.tsx';
import { Palette } from './palette.tsx';

export function Sidebar(): ReactNode {
  const { projects, inboxCount } = useOverview();
  const { scope } = useNavigation();
  const unwatched = useOperation('settings', {}).data?.unwatched ?? [];
  const dialogs = useDialogs();
  const addFolder = useAddFolder();
  const total = (count: keyof Project & `${string}Count`): number =>
    projects.reduce(
      (sum, each) => sum + (scope === null || scope === each.id ? each[count] : 0),
      0,
    );
  const items: Record<Screen, Item> = {
    inbox: { icon: <Inbox />, count: scope === null ? inboxCount : total('inboxCount') },
    memories: { icon: <Layers />, count: total('memoryCount') },
    compactions: { icon: <ReceiptText />, pending: total('pendingCount') },
    files: { icon: <FileText />, diverged: total('divergedCount') },
    agents: { icon: <Plug /> },
    health: { icon: <HeartPulse />, count: total('findingCount') },
    snapshots: { icon: <History /> },
  };
  // A removed project stays for as long as it has memories that came through the store.
  const listed = projects.filter(
    ({ id, memoryCount }) =>
      memoryCount > 0 || id === scope || !unwatched.some(({ project }) => project === id),
  );

  return (
    <aside className="sidebar">
      <CommandButton command="palette" onRun={() => dialogs.open(<Palette />)}>
        <Search /> Search
      </CommandButton>
      <nav aria-label="Screens">
        {SCREENS.map((name) => (
          <ScreenItem key={name} name={name} {...items[name]} />
        ))}
      </nav>
      <h2>Projects</h2>
      <nav aria-label="Projects" className="projects">
        <ProjectItem project={null} />
        {listed.map((project) => (
          <ProjectItem key={project.id} project={project} />
        ))}
      </nav>
      <AgentsBlock />
      <footer>
        <CopyProgress />
        <BackendStatus />
        <CommandButton command="addFolder" look="quiet" onRun={addFolder}>
          <FolderPlus /> Add folder
        </CommandButton>
        <CommandButton
          command="settings"
          look="quiet"
          onRun={() => dialogs.open(<SettingsDialog />)}
        >
          <Settings /> Settings
        </CommandButton>
        <CommandButton command="help" look="quiet" onRun={() => dialogs.open(<HelpDialog />)}>
          <Keyboard /> Shortcuts
        </CommandButton>
      </footer>
    </aside>
  );
}

interface Item {
  icon: ReactNode;
  count?: number;
  pending?: number;
  diverged?: number;
}

function ScreenItem({ name, icon, count, pending, diverged }: Item & { name: Screen }): ReactNode {
  const { screen, goTo } = useNavigation();
  const toasts = useToasts();
  function go(): void {
    if (screen !== name) toasts.close();
    goTo({ screen: name });
  }
  useCommand(name, go);
  return (
    <button type="button" aria-current={screen === name ? 'page' : undefined} onClick={go}>
      {icon}
      <span className="name">{screenTitle(name)}</span>
      {count ? <span className="count">{count.toLocaleString('en')}</span> : null}
      {pending ? (
        <span title={`${plural(pending, 'statement')} pending this week`}>
          <Badge tone="warning">{pending}</Badge>
        </span>
      ) : null}
      {diverged ? <Badge tone="warning">{diverged} diverged</Badge> : null}
    </button>
  );
}

function ProjectItem({ project }: { project: Project | null }): ReactNode {
  const { scope, goTo } = useNavigation();
  const { projects } = useOverview();
  const id = project?.id ?? null;
  return (
    <button
      type="button"
      aria-current={scope === id || undefined}
      title={project?.folders.join('\n')}
      onClick={() => goTo({ scope: id })}
    >
      <span className="name">{project ? distinctName(project, projects) : scopeName(null)}</span>
      {project?.inboxCount ? (
        <span className="news" role="img" aria-label={`${project.inboxCount} to review`} />
      ) : null}
    </button>
  );
}

function BackendStatus(): ReactNode {
  const { isConnected, isScanning } = useBackendState();
  const [state, words] = !isConnected
    ? ['lost', 'Reconnecting…']
    : isScanning
      ? ['busy', 'Scanning…']
      : ['idle', 'Watching files'];
  return (
    <p className="backend-status" data-state={state}>
      {words}
    </p>
  );
}
