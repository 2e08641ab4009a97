import { existsSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { listen, siteHandler } from '../../web/package/serve';
import { siteFolder } from './site-files';

export function findChromium(): string | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const mac = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return [process.env.COLDPLATE_CHROMIUM ?? '', ...onPath, mac].find((path) => existsSync(path));
}

/** With WebGL in software, so that pictures are the same with or without a GPU. Pages are painted far faster without that. */
export function launch(...flags: string[]): Promise<Browser> {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Install it, or set COLDPLATE_CHROMIUM to its path.');
  const args = [
    '--use-angle=swiftshader',
    '--enable-unsafe-swiftshader',
    '--disable-background-networking',
    '--disable-gpu-rasterization',
    ...flags,
  ];
  return chromium.launch({ executablePath, args });
}

export { siteHandler };

/** On a free port of loopback. */
export async function serve(handler: RequestListener): Promise<{ address: string; close(): void }> {
  const { server, address } = await listen(handler, 0);
  return { address, close: () => server.close().closeAllConnections() };
}

export interface Site {
  address: string;
  /** Serves a page of this body beside coldplate.js, and returns its address. */
  host(body: string, headers?: Record<string, string>): string;
  close(): void;
}

export async function serveSite(): Promise<Site> {
  const files = siteHandler(siteFolder);
  const hosted: { body: string; headers: Record<string, string> }[] = [];
  const served = await serve((request, response) => {
    const page = hosted[Number(/^\/hosted-(\d+)\.html/.exec(request.url ?? '')?.[1] ?? -1)];
    if (!page) return files(request, response);
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...page.headers });
    response.end(`<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">
      <title>Host page</title><script src="coldplate.js"></script><body>${page.body}`);
  });
  return {
    ...served,
    host: (body, headers = {}) => `${served.address}hosted-${hosted.push({ body, headers }) - 1}.html`,
  };
}

/** Waits until the widgets have loaded, and either draw no more frames or have been moving for a while. */
export async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    const widgets = [
      ...document.querySelectorAll('coldplate-exhibit, coldplate-lab, coldplate-story'),
    ] as HTMLElementTagNameMap['coldplate-exhibit'][];
    await Promise.all(widgets.map((widget) => widget.ready));
    const frames = (): number => widgets.reduce((sum, widget) => sum + widget.stats.frames, 0);
    const waking = (): boolean =>
      widgets.some((widget) => widget.shadowRoot?.querySelector('[data-mode="waking"], [aria-busy]'));
    const moving = widgets.some(({ state }) => state.signal || state.spin);
    const first = frames();
    for (let quiet = 0, last = -1; quiet < 4 && !(moving && frames() > first + 2 && !waking()); ) {
      await new Promise(requestAnimationFrame);
      quiet = frames() === last && !waking() ? quiet + 1 : 0;
      last = frames();
    }
  });
}
