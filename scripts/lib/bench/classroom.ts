// A class opens a lesson from `coldplate serve`, all at once. One real visit is recorded, and light clients repeat it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Agent, get } from 'node:http';
import type { Browser, Request } from 'playwright-core';
import { settle } from '../browser';
import { printTable, record, type Samples } from './report';
import { sharedLink } from './shared-link';

const clients = 30;
const bitsPerSecond = 20e6;
/** A browser treats loopback as it does https. Under this name it is a school's plain http. */
const schoolHost = 'museum.school.test';
export const classroomFlags = [`--host-resolver-rules=MAP ${schoolHost} 127.0.0.1`, '--no-proxy-server'];

interface Fetch {
  path: string;
  encodings: string;
  /** The places of those that had ended before this one began. */
  after: number[];
}

/** All that a first visit fetches, down to the lesson's last step. */
async function recordVisit(browser: Browser, address: string): Promise<Fetch[]> {
  const page = await browser.newPage({ viewport: { width: 420, height: 760 }, reducedMotion: 'reduce' });
  page.setDefaultTimeout(300_000);
  const begun = new Map<Request, number[]>();
  const ended: number[] = [];
  page.on('request', (request) => request.url().startsWith('http') && begun.set(request, [...ended]));
  page.on('requestfinished', (request) => ended.push([...begun.keys()].indexOf(request)));
  await page.goto(address);
  const widgets = page.locator('.lesson :is(coldplate-exhibit, coldplate-lab, coldplate-story)');
  await widgets.first().waitFor();
  for (const widget of await widgets.all()) {
    await widget.scrollIntoViewIfNeeded();
    await settle(page);
  }
  const visit = [...begun].map(async ([request, after]) => ({
    path: new URL(request.url()).pathname,
    encodings: (await request.headerValue('accept-encoding')) ?? 'identity',
    after,
  }));
  return Promise.all(visit).finally(() => page.close());
}

async function repeatVisit(visit: Fetch[], port: number, compressed: boolean): Promise<void> {
  // As many connections as a browser opens to one host.
  const agent = new Agent({ keepAlive: true, maxSockets: 6 });
  const fetched: Promise<void>[] = [];
  const fetchOne = async ({ path, encodings, after }: Fetch): Promise<void> => {
    await Promise.all(after.map((place) => fetched[place]));
    const headers = { 'accept-encoding': compressed ? encodings : 'identity' };
    const [response] = await once(get({ host: '127.0.0.1', port, path, agent, headers }), 'response');
    if (response.statusCode !== 200) throw new Error(`${path}: HTTP ${response.statusCode}`);
    await once(response.resume(), 'end');
  };
  for (const each of visit) fetched.push(fetchOne(each));
  await Promise.all(fetched).finally(() => agent.destroy());
}

export async function classroom(browser: Browser, lessons: string[]): Promise<void> {
  const server = spawn(process.execPath, ['dist/package/cli.js', 'serve', '--port', '0']);
  try {
    const port = Number(/:(\d+)\//.exec(`${await once(server.stdout, 'data')}`)?.[1]);
    for (const id of lessons) {
      const visit = await recordVisit(browser, `http://${schoolHost}:${port}/lesson.html#v=2&ready=${id}`);
      const [times, weights]: [Samples, Samples] = [new Map(), new Map()];
      for (const [name, compressed] of Object.entries({ Compressed: true, Uncompressed: false })) {
        const link = await sharedLink(port, bitsPerSecond);
        const started = performance.now();
        const visits = Array.from({ length: clients }, () => repeatVisit(visit, link.port, compressed));
        await Promise.all(visits).finally(link.close);
        record(times, name, performance.now() - started);
        record(weights, name, link.carried() / clients / 1000);
      }
      printTable(`${id}: until the last of ${clients} has it, at ${bitsPerSecond / 1e6} Mbit/s`, 'ms', times);
      printTable(`${id}: sent to each, in ${visit.length} requests`, 'kB', weights);
    }
  } finally {
    server.kill();
  }
}
