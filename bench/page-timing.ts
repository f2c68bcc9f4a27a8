/** Times what a page paints, from inside it. Playwright's own waits poll too slowly. */
import type { ElectronApplication, Page } from '@playwright/test';
import { launchElectron } from '../e2e/support/launch.ts';

export const ROW = '[role=row][aria-selected]';

export async function openUntil(
  mainFile: string,
  env: NodeJS.ProcessEnv,
  selector: string,
): Promise<{ electron: ElectronApplication; page: Page; paintedAt: number }> {
  const electron = await launchElectron(mainFile, env);
  try {
    const page = await electron.firstWindow();
    await page.waitForURL(/index\.html/, { waitUntil: 'commit' });
    return { electron, page, paintedAt: await whenPainted(page, selector) };
  } catch (error) {
    await electron.close();
    throw error;
  }
}

/** The clock's time after the first frame that holds the text. */
export function whenPainted(page: Page, selector: string, text = ''): Promise<number> {
  return page.evaluate(
    async (wanted) => {
      const deadline = Date.now() + 30_000;
      do {
        if (Date.now() > deadline)
          throw new Error(`Never painted: ${wanted.selector} ${wanted.text}`);
        await new Promise(requestAnimationFrame);
      } while (
        ![...document.querySelectorAll(wanted.selector)].some((each) =>
          each.textContent.includes(wanted.text),
        )
      );
      await new Promise((resolve) => setTimeout(resolve));
      return Date.now();
    },
    { selector, text },
  );
}

/** From the input event to the end of the first frame in which nothing matches `busy`. */
export async function timeResponse(
  page: Page,
  type: 'input' | 'click' | 'keydown',
  busy: string,
  act: () => Promise<unknown>,
): Promise<number> {
  const watch = await page.evaluateHandle(
    (wanted) => ({
      elapsed: (async () => {
        const event = await new Promise<Event>((resolve) =>
          addEventListener(wanted.type, resolve, { once: true }),
        );
        // A screen that was left stays in the page, hidden.
        const busyPart = (): Element | undefined =>
          [...document.querySelectorAll(wanted.busy)].find((each) => each.checkVisibility());
        do {
          if (performance.now() - event.timeStamp > 30_000)
            throw new Error(`Still busy: ${busyPart()?.outerHTML.slice(0, 300)}`);
          await new Promise(requestAnimationFrame);
        } while (busyPart());
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - event.timeStamp;
      })(),
    }),
    { type, busy },
  );
  await act();
  return watch.evaluate(({ elapsed }) => elapsed);
}
