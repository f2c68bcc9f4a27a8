import { expect, test, type Page } from '@playwright/test';
import axe from 'axe-core';

const LOOKS = [
  { colorScheme: 'light', width: 900 },
  { colorScheme: 'dark', width: 1440 },
] as const;

/**
 * Checks what the page shows, light and narrow and then dark and wide: that axe finds nothing
 * serious, and that nothing sticks out sideways. With SCREENSHOTS set, it saves a picture of each there.
 */
export async function audit(page: Page, name: string) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const { colorScheme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 760 });
    await expect(page.locator('[aria-busy=true]:visible, .loading:visible')).toHaveCount(0);
    // Text that is still fading in has too little contrast.
    await page.evaluate(() =>
      Promise.allSettled(document.getAnimations().map((each) => each.finished)),
    );
    const folder = process.env.SCREENSHOTS;
    if (folder)
      await page.screenshot({
        path: `${folder}/${test.info().tags[0]?.slice(1)}-${name}-${colorScheme}.png`,
      });
    const problems = async () => [
      ...(await page.evaluate(seriousViolations)),
      ...(await page.evaluate(overflows)),
    ];
    // Asked again, because a part that arrives late fades in too.
    await expect
      .configure({ soft: true })
      .poll(problems, { message: `${name}, ${colorScheme}`, timeout: 8000 })
      .toEqual([]);
  }
}

async function seriousViolations() {
  const { violations } = await (Reflect.get(window, 'axe') as typeof axe).run({
    resultTypes: ['violations'],
    preload: false,
  });
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, any }) => `${id}: ${html.slice(0, 100)} ${any[0]?.message ?? ''}`),
    );
}

function overflows() {
  return [
    ...document.querySelectorAll(
      'main, .sidebar, .toolbar, .pane-body, .dialog-body, .row, .first-copy',
    ),
  ]
    .filter(
      (box) =>
        box.checkVisibility() && box.clientWidth > 0 && box.scrollWidth > box.clientWidth + 1,
    )
    .map((box) => `too wide: ${box.className || box.tagName} ${box.textContent.slice(0, 40)}`);
}
