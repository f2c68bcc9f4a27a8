import type { Locator, Page } from '@playwright/test';

/** The Agents screen's details, and the sidebar's block. */
export class Agents {
  readonly root: Locator;
  readonly block: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('region', { name: 'Agent', exact: true });
    this.block = page.getByRole('navigation', { name: 'Agents' });
  }

  get failures() {
    return this.root.getByRole('region', { name: 'Failures' }).getByRole('listitem');
  }

  activity(title: 'Last hook' | 'Last write' | 'Last delivery') {
    return this.root.getByRole('listitem').filter({ hasText: title });
  }

  inSidebar(name: string) {
    return this.block.getByRole('button', { name });
  }
}
