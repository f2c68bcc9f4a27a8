import type { Locator, Page } from '@playwright/test';

export class MemoryPane {
  readonly root: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('region', { name: 'Memory', exact: true });
  }

  get content() {
    return this.root.getByRole('article', { name: 'Content' });
  }

  /** Newest first. */
  get steps() {
    return this.root.getByRole('list', { name: 'Steps' }).getByRole('listitem');
  }

  get lanes() {
    return this.root.getByRole('list', { name: 'Lanes' }).getByRole('listitem');
  }

  get scrubber() {
    return this.root.getByRole('slider', { name: 'Moment' });
  }

  get related() {
    return this.root.getByRole('region', { name: 'Related' }).getByRole('listitem');
  }

  /** Oldest first. */
  get chain() {
    return this.root.getByRole('region', { name: 'Where it came from' }).getByRole('listitem');
  }

  get deliveries() {
    return this.root.getByRole('region', { name: 'Where it went' }).getByRole('listitem');
  }

  side(label: string) {
    return this.root.getByRole('figure', { name: label });
  }
}
