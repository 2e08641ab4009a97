// One small interface over three browsers: {goto, evaluate, drag, type, screenshot, close}.
import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findChromium, launch, serve } from '../../build/scripts/browser.mjs';

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path));
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY;

/** Playwright's and Puppeteer's pages agree on this much. */
function overPage(browser, page) {
  return {
    goto: (url) => page.goto(url),
    evaluate: (run, ...values) => page.evaluate(`(${run})(...${JSON.stringify(values)})`),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 3 });
      await page.mouse.up();
    },
    async type(text) {
      for (const letter of text) await page.keyboard.press(letter === '\n' ? 'Enter' : letter);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close(),
  };
}

async function chromium() {
  const browser = await launch();
  return overPage(browser, await browser.newPage({ viewport: { width: 520, height: 900 } }));
}

async function firefox(executablePath) {
  const extraPrefsFirefox = { 'webgl.force-enabled': true };
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    headless: false,
    extraPrefsFirefox,
    defaultViewport: { width: 520, height: 900 },
  });
  return overPage(browser, await browser.newPage());
}

async function webkit(driverPath) {
  const free = await serve(() => {});
  free.close();
  const driver = spawn(driverPath, [`--port=${new URL(free.address).port}`], { stdio: 'ignore' });
  const call = async (method, path, body) => {
    const { value } = await (await fetch(free.address + path, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const listening = () =>
    call('GET', 'status').then(
      () => true,
      () => false,
    );
  while (driver.exitCode === null && !(await listening())) await new Promise((resolve) => setTimeout(resolve, 100));
  const { sessionId } = await call('POST', 'session', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  }).catch((error) => {
    driver.kill();
    throw error;
  });
  const send = (path, body) => call(body ? 'POST' : 'GET', `session/${sessionId}/${path}`, body);
  await send('window/rect', { width: 520, height: 960 });
  const moveTo = ([x, y]) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const stroke = (value) => ['keyDown', 'keyUp'].map((type) => ({ type, value: value === '\n' ? '\uE006' : value }));
  return {
    goto: (url) => send('url', { url }),
    evaluate: (run, ...args) => send('execute/sync', { script: `return (${run})(...arguments)`, args }),
    drag: (from, to) =>
      send('actions', { actions: [{ type: 'pointer', id: 'mouse', actions: [moveTo(from), down, moveTo(to), up] }] }),
    type: (text) => send('actions', { actions: [{ type: 'key', id: 'keys', actions: [...text].flatMap(stroke) }] }),
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    close: () => call('DELETE', `session/${sessionId}`).finally(() => driver.kill()),
  };
}

export const engines = [
  { name: 'Chromium', path: findChromium(), start: chromium },
  { name: 'Firefox', path: hasDisplay && onPath('firefox-esr', 'firefox'), start: firefox },
  { name: 'WebKit', path: hasDisplay && onPath('WebKitWebDriver'), start: webkit },
];
