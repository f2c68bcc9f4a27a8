import { expect, type Locator, type Page } from '@playwright/test';

export class Snapshots {
  readonly page: Page;
  readonly comparison: Locator;

  constructor(page: Page) {
    this.page = page;
    this.comparison = page.getByRole('region', { name: 'Comparison' });
  }

  /** The memories in the preview of a roll-back or of a session's revocation. */
  get planned() {
    return this.page.getByRole('list', { name: 'Memories that change' }).getByRole('listitem');
  }

  get importPreview() {
    return this.page.getByRole('region', { name: 'Preview' });
  }

  get outsideFiles() {
    return this.page.getByRole('list', { name: 'Outside files' }).getByRole('listitem');
  }

  async save(name: string) {
    await this.page.keyboard.press('ControlOrMeta+s');
    await this.page.getByRole('textbox', { name: 'Name' }).fill(name);
    await this.page.keyboard.press('Enter');
    await expect(this.page.getByRole('dialog')).toBeHidden();
  }
}
