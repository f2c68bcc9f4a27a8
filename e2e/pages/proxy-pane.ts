import { expect, type Locator, type Page } from '@playwright/test';

/** The proxy's details on the Agents screen. */
export class ProxyPane {
  readonly root: Locator;

  constructor(page: Page) {
    this.root = page.getByRole('region', { name: 'Proxy', exact: true });
  }

  get failure() {
    return this.root.getByRole('alert');
  }

  get notes() {
    return this.root.getByRole('region', { name: 'Notes' }).getByRole('listitem');
  }

  field(label: 'Upstream' | 'Port' | 'Project' | 'Restore' | 'Budget') {
    return this.root.getByLabel(label);
  }

  item(words: string) {
    return this.root.getByRole('listitem').filter({ hasText: words });
  }

  /** The address that the pane tells OpenAI's clients to use. */
  async baseUrl() {
    const line = await this.item('OPENAI_BASE_URL').locator('pre').innerText();
    const url = line.slice(line.indexOf('=') + 1);
    expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1$/);
    return url;
  }

  /** Starts it on any free port, and returns its address. */
  async start(upstream: string) {
    await this.field('Upstream').fill(upstream);
    await this.field('Port').fill('0');
    await this.root.getByRole('button', { name: 'Start' }).click();
    return this.baseUrl();
  }
}
