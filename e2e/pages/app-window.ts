import { expect, type ElectronApplication, type Page } from '@playwright/test';
import { screenKey, type Screen } from '../../shared/screens.ts';
import { Agents } from './agents.ts';
import { Conversation } from './conversation.ts';
import { Editor } from './editor.ts';
import { FindingPane } from './finding-pane.ts';
import { MemoryPane } from './memory-pane.ts';
import { ProxyPane } from './proxy-pane.ts';
import { Receipt } from './receipt.ts';
import { Snapshots } from './snapshots.ts';

export class AppWindow {
  readonly electron: ElectronApplication;
  readonly page: Page;
  readonly memory: MemoryPane;
  readonly editor: Editor;
  readonly receipt: Receipt;
  readonly conversation: Conversation;
  readonly agents: Agents;
  readonly proxy: ProxyPane;
  readonly finding: FindingPane;
  readonly snapshots: Snapshots;

  constructor(electron: ElectronApplication, page: Page) {
    this.electron = electron;
    this.page = page;
    this.memory = new MemoryPane(page);
    this.editor = new Editor(page);
    this.receipt = new Receipt(page);
    this.conversation = new Conversation(page);
    this.agents = new Agents(page);
    this.proxy = new ProxyPane(page);
    this.finding = new FindingPane(page);
    this.snapshots = new Snapshots(page);
  }

  get toast() {
    return this.page.getByRole('status', { name: 'Latest result' });
  }

  get search() {
    return this.page.getByRole('searchbox', { name: 'Search memories' });
  }

  pane(
    name:
      | 'Changes'
      | 'File'
      | 'Activity'
      | 'Selection'
      | 'Inbox list'
      | 'Session list'
      | 'First copy'
      | 'Welcome'
      | 'Imports'
      | 'Backups'
      | 'Purges'
      | 'Statement',
  ) {
    return this.page.getByRole('region', { name, exact: true });
  }

  /** The rows of a list, without its headings. */
  rows(
    list:
      | 'Inbox'
      | 'Memories'
      | 'Files'
      | 'Entries'
      | 'Changed entries'
      | 'Sessions'
      | 'Statements'
      | 'Matches'
      | 'Findings'
      | 'Loaded files'
      | 'Memories by agent'
      | 'Snapshots'
      | 'Differences'
      | 'Agents',
  ) {
    return this.page.getByRole('grid', { name: list, exact: true }).locator('[aria-selected]');
  }

  button(name: string) {
    return this.page.getByRole('button', { name, exact: true });
  }

  clipboard() {
    return this.electron.evaluate(({ clipboard }) => clipboard.readText());
  }

  /** Has the system's open and save dialogs, which Playwright cannot reach, answer with this path. */
  async willPick(path: string) {
    await this.electron.evaluate(({ dialog }, filePath) => {
      dialog.showOpenDialog = () => Promise.resolve({ canceled: false, filePaths: [filePath] });
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath });
    }, path);
  }

  /** Kills this window's utility process, and waits until it is gone. */
  async crashBackend() {
    const backend = () =>
      this.electron.evaluate(
        ({ app }) => app.getAppMetrics().find(({ name }) => name === 'Memoscope store')?.pid,
      );
    const pid = await backend();
    process.kill(pid!, 'SIGKILL');
    await expect.poll(backend).not.toBe(pid);
  }

  /** Runs a command from the palette. */
  async command(title: string) {
    await this.press('ControlOrMeta+k');
    await this.page.keyboard.type(title);
    await expect(this.editor.dialog.getByRole('option', { selected: true })).toContainText(title);
    await this.page.keyboard.press('Enter');
  }

  async chooseProject(name: string) {
    const projects = this.page.getByRole('navigation', { name: 'Projects' });
    await projects.getByRole('button', { name }).click();
  }

  async openProxy() {
    await this.goTo('Agents');
    await this.rows('Agents').filter({ hasText: 'Proxy' }).click();
  }

  async openSnapshotRow(title: string) {
    await this.goTo('Snapshots');
    await this.rows('Snapshots').filter({ hasText: title }).click();
  }

  /** Presses keys as a person would: each after seeing what the last one did. */
  async press(...keys: string[]) {
    for (const key of keys) {
      await expect(this.page.locator('[aria-busy=true]:visible')).toHaveCount(0);
      await this.page.keyboard.press(key);
    }
  }

  /** Waits for the first scan too, after which every file is watched. */
  async goTo(screen: Capitalize<Screen>) {
    await expect(this.page.getByText('Watching files')).toBeVisible();
    await this.press(screenKey(screen.toLowerCase() as Screen));
    await expect(this.page.getByRole('heading', { name: screen, level: 1 })).toBeVisible();
    // The heading comes first, and a key that is pressed before the rows are there does nothing.
    await expect(this.page.locator('.loading:visible, [aria-busy=true]:visible')).toHaveCount(0);
  }

  async openMemory(words: string) {
    await this.goTo('Memories');
    await this.rows('Memories').filter({ hasText: words }).click();
    await expect(this.memory.content).toContainText(words);
  }

  /** Agrees to the first copy, for every project that is ticked. */
  async copyConversations() {
    await this.goTo('Compactions');
    await this.button('Copy conversations').click();
    await expect(this.button('Copy conversations')).toBeHidden();
  }

  async openSession(title: string) {
    await this.goTo('Compactions');
    await this.rows('Sessions').filter({ hasText: title }).click();
    await expect(this.receipt.root.getByRole('heading', { name: title })).toBeVisible();
  }

  /** Corrects whatever C acts on, by keyboard. */
  async correctTo(text: string) {
    await this.press('c');
    await this.editor.replaceText(text);
    await this.editor.save();
  }
}
