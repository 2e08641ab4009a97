import { mkdir } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { launch, settle } from '../browser';
import { loadBuilt } from '../built';
import { classroom, classroomFlags } from './classroom';
import { header } from './header';
import { printTable, record, type Samples } from './report';
import { search } from './search';
import { slider } from './slider';
import { bundled, models, setStage } from './stage';
import { storyFrames, storyLoops } from './story';
import { size } from './viewer';

const coldplate = await loadBuilt();
const [stage, probe, browser] = await Promise.all([setStage(coldplate), bundled('probe'), launch(...classroomFlags)]);
const rounds = Number(process.env.BENCH_ROUNDS ?? 3);
const pictures = 'build/pictures';

async function newPage(): Promise<Page> {
  const page = await browser.newPage({ viewport: size, reducedMotion: 'reduce' });
  page.setDefaultTimeout(300_000);
  page.on('pageerror', (error) => console.error(error));
  await page.addInitScript(probe);
  return page;
}

async function opened(address: string): Promise<Page> {
  const page = await newPage();
  await page.goto(address);
  await page.evaluate(() => window.probe.firstFrame());
  return page;
}

/** Every visit is a first one: a new profile, with nothing cached. */
async function load(): Promise<void> {
  const [times, weights]: [Samples, Samples] = [new Map(), new Map()];
  const pages = Object.entries(stage.pagesFor('module'));
  for (let round = 0; round < rounds; round++) {
    for (const [name, address] of pages) {
      const page = await newPage();
      const session = await page.context().newCDPSession(page);
      await session.send('Network.enable');
      await session.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 150,
        downloadThroughput: 1.6e6 / 8,
        uploadThroughput: 750e3 / 8,
      });
      await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      await page.goto(address, { waitUntil: 'domcontentloaded' });
      record(times, name, await page.evaluate(() => window.probe.firstFrame()));
      const bytes = await page.evaluate(() =>
        performance
          .getEntries()
          .reduce((sum, entry) => sum + ((entry as PerformanceResourceTiming).encodedBodySize ?? 0), 0),
      );
      weights.set(name, [bytes / 1000]);
      await page.close();
    }
  }
  printTable('Fetched to show the module', 'kB', weights);
  printTable('First live frame', 'ms', times);
}

const turn = (page: Page, yaw: number, distance: number): ReturnType<Window['probe']['time']> =>
  page.evaluate((pose) => window.probe.time(() => window.viewer.turn(pose.yaw, 25, pose.distance)), { yaw, distance });

/** Takes the pages in turn at each step of a full circle, so that anything else on the machine slows them alike. */
async function rotate(title: string, addresses: Record<string, string>): Promise<void> {
  const contenders: { name: string; page: Page; distance: number }[] = [];
  let wanted = 0;
  for (const [name, address] of Object.entries(addresses)) {
    const contender = { name, page: await opened(address), distance: 1 };
    if (wanted === 0) {
      // Coldplate's controls are opaque too, and are no part of its model.
      const controls = await contender.page
        .locator('.tray, .tour')
        .evaluateAll((all) => all.reduce((sum, tray) => sum + tray.clientWidth * tray.clientHeight, 0));
      wanted = (await turn(contender.page, 31, 1)).covered - controls / size.width / size.height;
    }
    // Pixels cost, so each peer's camera moves until its model covers as many as Coldplate's.
    for (let pass = 0; pass < 2; pass++) {
      const { covered } = await turn(contender.page, 28 + pass, contender.distance);
      contender.distance *= Math.sqrt(covered / wanted);
    }
    await contender.page.screenshot({ path: `${pictures}/bench-${`${title} ${name}`.replace(/\W+/g, '-')}.png` });
    contenders.push(contender);
  }
  const samples: Samples = new Map();
  const steps = 2 * rounds + 2;
  for (let step = 0; step < steps; step++) {
    for (const { name, page, distance } of contenders)
      record(samples, name, (await turn(page, 35 + (360 * step) / steps, distance)).milliseconds);
  }
  for (const { page } of contenders) await page.close();
  printTable(title, 'ms', samples);
}

async function frames(): Promise<void> {
  for (const model of models) await rotate(`A frame of the ${model}`, stage.pagesFor(model));
}

const hall = (): Promise<void> =>
  rotate('A frame of the hall', {
    '100,000 GPUs': stage.coldplate('exhibit="cluster" count="100000"'),
    '10,000 GPUs': stage.coldplate('exhibit="cluster" count="10000"'),
  });

async function rest(): Promise<void> {
  console.log('\n| Widget | Heap, MB | After every view | Draw calls while idle |\n|---|---|---|---|');
  for (const { id, variants } of coldplate.exhibits()) {
    for (const variant of variants) {
      const page = await opened(stage.coldplate(`exhibit="${id}" variant="${variant}"`));
      const heap = async (): Promise<string> =>
        ((await page.$eval('coldplate-exhibit', ({ stats }) => stats.heapBytes)) / 1e6).toFixed(1);
      const first = await heap();
      for (const view of ['xray', 'exploded', 'cutaway'] as const) {
        await page.$eval('coldplate-exhibit', (exhibit, state) => Object.assign(exhibit, { state }) && 0, {
          view,
          labels: true,
        });
        await settle(page);
      }
      const calls = await page.evaluate(() => window.probe.drawCalls);
      await page.waitForTimeout(500);
      console.log(
        `| ${id}, ${variant} | ${first} | ${await heap()} | ${(await page.evaluate(() => window.probe.drawCalls)) - calls} |`,
      );
      await page.close();
    }
  }
}

async function sheets(): Promise<void> {
  const page = await newPage();
  await page.goto(
    stage.page('<script src="coldplate.js"></script><coldplate-sheet lab="power" answers></coldplate-sheet>'),
  );
  for (const [kind, id] of [
    ['lab', 'serving'],
    ['exhibit', 'module'],
  ] as const) {
    const samples: Samples = new Map();
    // More rounds than the other parts have, since these are short and the first few run before the code is optimised.
    for (let round = 0; round < 5 * rounds; round++) {
      for (const copies of [200, 20]) {
        const milliseconds = await page.$eval(
          'coldplate-sheet',
          async (sheet, wanted) => {
            await sheet.ready;
            sheet.removeAttribute('copies');
            sheet.setAttribute(wanted.kind, wanted.id);
            await new Promise(requestAnimationFrame);
            const started = performance.now();
            sheet.setAttribute('copies', `${wanted.copies}`);
            return sheet.offsetHeight && performance.now() - started;
          },
          { kind, id, copies },
        );
        record(samples, `${copies} sheets`, milliseconds);
      }
    }
    printTable(`A class set for ${id}, laid out`, 'ms', samples);
  }
}

const parts: Record<string, () => Promise<void>> = {
  load,
  frames,
  hall,
  slider: () => slider(stage, newPage, rounds),
  search: async () => search(coldplate, rounds),
  story: () => storyFrames(coldplate, stage, opened, rounds),
  loops: async () => storyLoops(coldplate, stage, await newPage()),
  rest,
  sheets,
  header: () => header(rounds),
  classroom: () =>
    classroom(
      browser,
      coldplate.lessons().map(({ id }) => id),
    ),
};
const asked = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
await mkdir(pictures, { recursive: true });
console.log(`Chromium ${browser.version()}, software WebGL, ${size.width} x ${size.height} px, 4x antialiasing`);
try {
  for (const name of asked) {
    if (!parts[name])
      throw new Error(`There is no part called "${name}". The parts are ${Object.keys(parts).join(', ')}.`);
    await parts[name]();
  }
} finally {
  await browser.close();
  stage.close();
}
