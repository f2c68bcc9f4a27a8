import type { Locator, Page } from '@playwright/test';

export class Conversation {
  readonly root: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('region', { name: 'Conversation', exact: true });
  }

  /** The entry that a jump led to. */
  get target() {
    return this.root.locator('[aria-current]');
  }

  entry(words: string) {
    return this.root.getByRole('listitem').filter({ hasText: words });
  }
}
