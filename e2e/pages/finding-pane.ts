import type { Locator, Page } from '@playwright/test';

export class FindingPane {
  readonly root: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('region', { name: 'Finding', exact: true });
  }

  get evidence() {
    return this.root.getByRole('region', { name: 'Evidence' });
  }

  get fixes() {
    return this.root.getByRole('region', { name: /fix/ }).getByRole('listitem');
  }
}
