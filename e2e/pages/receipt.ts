import type { Locator, Page } from '@playwright/test';

/** One session on the Compactions screen. */
export class Receipt {
  readonly root: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('region', { name: 'Session', exact: true });
  }

  get caveats() {
    return this.root.getByRole('note');
  }

  row(words: string) {
    return this.root.getByRole('row').filter({ hasText: words });
  }

  quote(caption: string) {
    return this.root.getByRole('figure', { name: caption });
  }
}
