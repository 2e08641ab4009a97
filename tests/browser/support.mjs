import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { launch, serve, serveSite, settle, siteHandler } from '../../build/scripts/browser.mjs';

export * from './pixels.mjs';
export { launch, serve, settle, siteHandler };
export const site = await serveSite();
/** Loopback is exempt from the rules for plain http, and this name for it is not. */
export const schoolHost = 'museum.school.test';
export const browser = await launch(
  `--host-resolver-rules=MAP ${schoolHost} 127.0.0.1`,
  '--no-proxy-server',
  '--disable-gpu-compositing',
);
after(async () => {
  await browser.close();
  site.close();
});

/** Opens an address, or a page with this body. The test fails if the page throws or calls on a second origin. Canvases are small, for speed. */
export async function open(context, target, { using = browser, headers, before, ...options } = {}) {
  const page = await using.newPage({
    viewport: { width: 420, height: 760 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    ...options,
  });
  const thrown = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => thrown.push(error.message));
  const origins = new Set();
  page
    .context()
    .on('request', (request) => /^(http|ws|file)/.test(request.url()) && origins.add(new URL(request.url()).origin));
  context.after(async () => {
    await page.close();
    assert.deepEqual(thrown, []);
    assert.ok(origins.size <= 1, [...origins].join());
  });
  await before?.(page);
  await page.goto(target.startsWith('<') ? site.host(target, headers) : new URL(target, site.address).href);
  if (options.javaScriptEnabled !== false) await settle(page);
  return page;
}

export const property = (page, selector, name) => page.$eval(selector, (element, key) => element[key], name);
export const stateOf = (page) => property(page, 'coldplate-exhibit', 'state');

export async function assign(page, selector, changes) {
  await page.$eval(selector, (element, state) => Object.assign(element, { state }), changes);
  await settle(page);
}

/** Cut from the whole window, since Chromium moves the page to take a clip and can leave a stale tile in it. */
export async function pixels(page, selector = '.room') {
  const box = await page.locator(selector).first().boundingBox();
  const whole = PNG.sync.read(await page.screenshot());
  const within = (length, most) =>
    Math.min(most, Math.max(0, Math.round((length * whole.width) / page.viewportSize().width)));
  const [left, right] = [box.x, box.x + box.width].map((x) => within(x, whole.width));
  const [top, bottom] = [box.y, box.y + box.height].map((y) => within(y, whole.height));
  assert.ok(right > left && bottom > top, `${selector} is out of sight`);
  const part = new PNG({ width: right - left, height: bottom - top });
  PNG.bitblt(whole, part, left, top, part.width, part.height, 0, 0);
  return part;
}

export function readQr(png) {
  const { data, width, height } = PNG.sync.read(png);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return readFileSync(await download.path());
}

/** A place on an element, as shares of its box. Twins let the pointer through, so a click there reaches ImGui. */
export async function placeOn(page, selector, across = 0.5, down = 0.5) {
  const { x, y, width, height } = await page.locator(selector).first().boundingBox();
  return [x + across * width, y + down * height];
}

export async function click(page, selector, across, down) {
  await page.mouse.move(...(await placeOn(page, selector, across, down)));
  // A hand holds the button for some frames.
  await page.mouse.down();
  await settle(page);
  await page.mouse.up();
  await settle(page);
}

/** Opens the drawers of these ids, in every widget that has them. */
export async function unfold(page, ...ids) {
  for (const id of ids) {
    for (const button of await page.locator(`[aria-controls="${id}"]`).all())
      await button.evaluate((element) => element.ariaExpanded === 'true' || element.click());
  }
  await settle(page);
}

/** Follows a link of the site's menu, which is folded away in a small window. */
export async function fromMenu(page, name) {
  await page.locator('.folded summary').click();
  await page.locator('.folded').getByRole('link', { name }).click();
}

export async function drag(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
  await settle(page);
}

export async function press(page, key) {
  await page.keyboard.press(key);
  await settle(page);
}

/** Moves real fingers, each along its own [from, to]. */
export async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  const steps = 5;
  for (let step = 0; step <= steps; step++) {
    const along = (from, to) => from + ((to - from) * step) / steps;
    const touchPoints = fingers.map(([from, to], id) => ({ id, x: along(from[0], to[0]), y: along(from[1], to[1]) }));
    await session.send('Input.dispatchTouchEvent', { type: step === 0 ? 'touchStart' : 'touchMove', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await settle(page);
}

/** For a test that goes through every page, exhibit, view or sheet, or is as slow. */
export const sweep = { skip: process.env.COLDPLATE_NO_SWEEPS && 'only in scripts/test --full' };

export const moduleWidget = '<coldplate-exhibit id="m" exhibit="module"></coldplate-exhibit>';
export const memoryLab = '<coldplate-lab lab="gpu-memory"></coldplate-lab>';
