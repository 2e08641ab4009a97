import type { Browser } from 'playwright-core';
import { type Site, settle } from './browser';

export interface Shot {
  /** A link's fragment, such as "exhibit=module&view=xray" or "lab=gpu-memory&bits=4". */
  link: string;
  width: number;
  dark?: boolean;
}

/** Photographs widgets in the site's embed page, one after another in the same tab. */
export async function photograph(browser: Browser, site: Site, shots: Shot[]): Promise<Buffer[]> {
  const page = await browser.newPage({ reducedMotion: 'reduce' });
  page.on('pageerror', (error) => console.error(error));
  page.on('console', (message) => ['error', 'warning'].includes(message.type()) && console.error(message.text()));
  const pictures: Buffer[] = [];
  for (const { link, width, dark } of shots) {
    const lab = link.includes('lab=');
    await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
    await page.setViewportSize({ width, height: lab ? 2000 : width < 720 ? 780 : Math.round(width * 0.7) });
    await page.goto(`${site.address}embed.html#${link}`);
    await page.waitForSelector('body[data-shown]');
    await settle(page);
    if (link.includes('story='))
      await page.$eval('coldplate-story', (story) => story.merge({ time: 45 })).then(() => settle(page));
    const clip = await page
      .locator(`coldplate-bench, ${lab || link.includes('story=') ? '.widget' : '.surface'}`)
      .first()
      .boundingBox();
    pictures.push(await page.screenshot({ ...(clip && { clip }), timeout: 120_000 }));
    await page.evaluate(() => delete document.body.dataset.shown);
  }
  await page.close();
  return pictures;
}

/** Lays pictures out in a grid, each under its caption. */
export async function contactSheet(
  browser: Browser,
  pictures: Buffer[],
  captions: string[],
  columns: number,
  width: number,
): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: columns * (width + 8) + 8, height: 100 } });
  const figures = pictures.map(
    (picture, index) =>
      `<div>${captions[index]?.replaceAll('&', ' ')}<br><img width="${width}" src="data:image/png;base64,${picture.toString('base64')}"></div>`,
  );
  const style = `display:grid;grid-template-columns:repeat(${columns},${width}px);gap:8px;font:12px sans-serif`;
  await page.setContent(`<body style="${style}">${figures.join('')}`);
  const sheet = await page.screenshot({ fullPage: true });
  await page.close();
  return sheet;
}
