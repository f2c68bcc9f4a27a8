import { Activity, useState, type ReactNode } from 'react';
import { ServingFields } from '../agents/serving-pane.tsx';
import { useOperation } from '../client/hooks.ts';
import { Button } from '../parts/button.tsx';
import { Dialog, useDialogs } from '../parts/dialog.tsx';
import { Unanswered } from '../parts/placeholder.tsx';
import { Tabs } from '../parts/tabs.tsx';
import { ConversationSettings } from './conversation-settings.tsx';
import { FolderSettings } from './folder-settings.tsx';
import { NotificationSettings } from './notification-settings.tsx';
import { PatternSettings } from './pattern-settings.tsx';
import { TypeSettings } from './type-settings.tsx';

const PANELS = {
  Folders: FolderSettings,
  Conversations: ConversationSettings,
  'File patterns': PatternSettings,
  Types: TypeSettings,
  Budget: ServingFields,
  Notifications: NotificationSettings,
};
type Tab = keyof typeof PANELS;
const TABS = (Object.keys(PANELS) as Tab[]).map((title) => ({ value: title, title }));

export function SettingsDialog({ opensOn = 'Folders' }: { opensOn?: Tab }): ReactNode {
  const { close } = useDialogs();
  const request = useOperation('settings', {});
  const [tab, setTab] = useState(opensOn);
  const saved = request.data;
  return (
    <Dialog label="Settings" className="settings" holdsDraft>
      <h2>Settings</h2>
      <Tabs label="Settings" tabs={TABS} chosen={tab} onChoose={setTab} />
      {!saved && <Unanswered request={request} />}
      {saved &&
        Object.entries(PANELS).map(([title, Panel]) => (
          // A hidden panel keeps what was typed into it.
          <Activity key={title} mode={title === tab ? 'visible' : 'hidden'}>
            <div className="dialog-body" role="tabpanel" aria-label={title}>
              <Panel saved={saved} />
            </div>
          </Activity>
        ))}
      <footer className="actions">
        <Button look="primary" chord="escape" onClick={close}>
          Done
        </Button>
      </footer>
    </Dialog>
  );
}
