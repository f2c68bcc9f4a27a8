import { expect, type Locator, type Page } from '@playwright/test';

/** The open dialog, such as the one that corrects, revokes or rescues. */
export class Editor {
  readonly dialog: Locator;

  constructor(page: Page) {
    this.dialog = page.getByRole('dialog');
  }

  get warning() {
    return this.dialog.getByRole('alert');
  }

  field(name: string) {
    return this.dialog.getByRole('textbox', { name, exact: true });
  }

  preview(path: string) {
    return this.dialog.getByRole('group', { name: path });
  }

  async replaceText(text: string) {
    const { keyboard } = this.dialog.page();
    await expect(this.field('Text')).toBeFocused();
    await keyboard.press('ControlOrMeta+a');
    await keyboard.type(text);
  }

  async submit() {
    await this.dialog.page().keyboard.press('ControlOrMeta+Enter');
  }

  /** For a dialog that takes nothing until its preview has come. */
  async confirm() {
    await expect(this.dialog.locator('[type=submit]')).toBeEnabled();
    await this.submit();
  }

  async save() {
    await this.submit();
    await expect(this.dialog).toBeHidden();
  }
}
