// What a story's frames cost beside the exhibits' own, and whether a kiosk that plays it all day grows.
import type { Page } from 'playwright-core';
import type { Coldplate } from '../../../web/package/types';
import { settle } from '../browser';
import { printTable, record, type Samples } from './report';
import type { BenchStage } from './stage';
import { size } from './viewer';

const storyPage = (attributes: string): string => `<script src="coldplate.js"></script>
<coldplate-story id="e" ${attributes} style="width:${size.width}px"></coldplate-story>
<script>viewer = { ready: e.ready }</script>`;

/** Each chapter's exhibit, seen as the story sees it. */
const likeChapter = {
  hall: ['exhibit="cluster" count="4000"', 36],
  rack: ['exhibit="rack" view="xray"', 16],
  answer: ['exhibit="server" view="xray"', 32],
  word: ['exhibit="module" view="exploded"', 58],
  prompt: ['exhibit="die"', 52],
  heat: ['exhibit="cluster" count="4000" signal', 32],
} as const;

export async function storyFrames(
  coldplate: Coldplate,
  stage: BenchStage,
  opened: (address: string) => Promise<Page>,
  rounds: number,
): Promise<void> {
  const story = await opened(stage.page(storyPage('hide="chat meter"')));
  await story.emulateMedia({ reducedMotion: 'no-preference' });
  await story.$eval(
    'coldplate-story',
    (element, height) => {
      const own = element.shadowRoot?.querySelector('.surface')?.clientHeight ?? 0;
      element.style.setProperty('--coldplate-height', `${element.offsetHeight + height - own}px`);
    },
    size.height,
  );
  const seek = (time: number) =>
    story.evaluate(
      (to) =>
        window.probe.time(() =>
          Object.assign(document.querySelector('coldplate-story') ?? {}, { state: { time: to } }),
        ),
      time,
    );
  for (const { id, start, end } of coldplate.story('one-question').chapters) {
    if (!(id in likeChapter)) continue;
    const [attributes, pitch] = likeChapter[id as keyof typeof likeChapter];
    const exhibit = await opened(stage.coldplate(attributes));
    const turn = (camera: object) =>
      exhibit.evaluate(
        (to) =>
          window.probe.time(() =>
            Object.assign(document.querySelector('coldplate-exhibit') ?? {}, { state: { camera: to } }),
          ),
        camera,
      );
    const middle = (start + end) / 2;
    await seek(middle);
    await settle(story);
    // Pixels cost, so the exhibit zooms until it covers as many.
    const wanted = (await seek(middle + 0.01)).covered;
    let [zoom, covered] = [1, wanted];
    for (let pass = 0; pass < 8; pass++) {
      zoom = Math.min(8, Math.max(0.5, zoom * Math.sqrt(wanted / covered)));
      ({ covered } = await turn({ yaw: 27 + pass, pitch, zoom }));
    }
    const samples: Samples = new Map();
    for (let step = 1; step <= 2 * rounds + 2; step++) {
      record(samples, 'The story', (await seek(middle + 0.03 * step)).milliseconds);
      record(samples, 'The exhibit', (await turn({ yaw: 34 + step, pitch, zoom })).milliseconds);
    }
    await exhibit.close();
    printTable(`A frame of "${id}", covering ${wanted.toFixed(2)} against ${covered.toFixed(2)}`, 'ms', samples);
  }
  await story.close();
}

/** Counts WebGL's objects, and skips the drawing, which in software would take hours. */
function countObjects(): void {
  const gl = WebGL2RenderingContext.prototype;
  let alive = 0;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (/^(draw[AE]|blit|clear$)/.test(name)) Reflect.set(gl, name, () => {});
    if (!/^(create|delete)/.test(name)) continue;
    Reflect.set(gl, name, function (this: unknown, ...values: unknown[]) {
      alive += name.startsWith('create') ? 1 : values[0] ? -1 : 0;
      Object.assign(window, { alive });
      return value.apply(this, values);
    });
  }
}

export async function storyLoops(coldplate: Coldplate, stage: BenchStage, page: Page): Promise<void> {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.addInitScript(countObjects);
  await page.goto(stage.page(storyPage('kiosk')));
  const session = await page.context().newCDPSession(page);
  const { chapters, seconds } = coldplate.story('one-question');
  // It plays by itself, and is only moved on through each chapter.
  const times = [...chapters.map(({ start, end }) => (start + end) / 2), seconds];
  console.log('\n| Loops | Wasm heap, MB | Script heap, MB | WebGL objects | Nodes |\n|---|---|---|---|---|');
  for (let loop = 1; loop <= 200; loop++) {
    await page.$eval(
      'coldplate-story',
      async (story, all) => {
        await story.ready;
        for (const time of all) {
          story.state = { time };
          for (const first = story.stats.frames; story.stats.frames < first + 3; )
            await new Promise(requestAnimationFrame);
        }
      },
      times,
    );
    if (![2, 10, 50, 100, 200].includes(loop)) continue;
    await page.waitForTimeout(600);
    await session.send('HeapProfiler.collectGarbage');
    const [heap, alive] = await page.$eval('coldplate-story', ({ stats }) => [
      stats.heapBytes,
      Reflect.get(window, 'alive'),
    ]);
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes } = await session.send('Memory.getDOMCounters');
    console.log(`| ${loop} | ${(heap / 1e6).toFixed(1)} | ${(usedSize / 1e6).toFixed(1)} | ${alive} | ${nodes} |`);
  }
  await page.close();
}
