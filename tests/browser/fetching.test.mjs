// What a page fetches, and when.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { memoryLab, moduleWidget, open, property, settle } from './support.mjs';

const lab = 'coldplate-lab';

async function fetchedBy(context, body, selector) {
  const responses = [];
  const page = await open(context, body, { before: (tab) => tab.on('response', (each) => responses.push(each)) });
  assert.equal((await property(page, selector, 'stats')).renderer, 'webgl');
  const sizes = await Promise.all(responses.map(async (each) => gzipSync(await each.body()).length));
  const bytes = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${sizes.length} files, ${bytes} bytes`);
  return {
    bytes,
    subjects: responses.flatMap((each) => each.url().match(/(?<=coldplate-)[^/]+\.(wasm|json)$/)?.[0] ?? []).sort(),
  };
}

test('a bare page fetches at most 289 kB, gzipped, to show the module live', async (context) => {
  const { bytes, subjects } = await fetchedBy(context, moduleWidget, 'coldplate-exhibit');
  assert.deepEqual(subjects, ['en-exhibits-module.json', 'en-shared.json', 'stage.wasm']);
  assert.ok(bytes <= 289_000, `${bytes} bytes`);
});

test('a bare page fetches at most 450 kB, gzipped, to show a lab live', async (context) => {
  const { bytes, subjects } = await fetchedBy(context, memoryLab, lab);
  assert.deepEqual(subjects, [
    'controls.wasm',
    'en-lab.json',
    'en-labs-gpu-memory.json',
    'en-shared.json',
    'labs.wasm',
    'picture-gpu-memory.wasm',
  ]);
  assert.ok(bytes <= 450_000, `${bytes} bytes`);
});

test("a bare page fetches at most 550 kB, gzipped, to start a story's first chapter", async (context) => {
  const { bytes, subjects } = await fetchedBy(context, '<coldplate-story></coldplate-story>', 'coldplate-story');
  assert.deepEqual(
    subjects.filter((name) => name.endsWith('.wasm')),
    ['machines.wasm', 'stage.wasm', 'stories.wasm', 'story.wasm'],
  );
  assert.ok(bytes <= 550_000, `${bytes} bytes`);
});

test('a program that names another lab has its state, event and result at once', async (context) => {
  const page = await open(context, memoryLab);
  const seen = await page.$eval(lab, (element) => {
    let heard;
    element.onchange = () => {
      heard = element.result.summary;
    };
    element.state = { lab: 'fill-rack' };
    return { heard, lab: element.state.lab, draw: element.result.outputs.draw_kw.text };
  });
  assert.deepEqual([seen.lab, seen.draw], ['fill-rack', '43 kW']);
  assert.match(seen.heard, /^\w+ .* rack/);
});

test('a widget shows its last subject until the words for the next have come, and can try again', async (context) => {
  const page = await open(context, memoryLab, {
    before: (tab) => tab.route('**/*labs-power.json', (route) => route.abort(), { times: 1 }),
  });
  await page.$eval(lab, (element) => element.setAttribute('lab', 'power'));
  await page.waitForSelector('.failure');
  assert.match(await page.textContent('.summary'), /^It takes 3 GPUs/);
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.waitForSelector('[data-key="price_per_kwh"]', { state: 'attached' });
  await settle(page);
  assert.equal(await page.textContent('.summary'), (await property(page, lab, 'result')).summary);
});

for (const file of ['coldplate-labs.js', 'coldplate-lab-views.js', 'coldplate-en-shared.json']) {
  test(`a lab loads at the second try if ${file} did not come`, async (context) => {
    const page = await open(context, memoryLab, {
      before: (tab) => tab.route(`**/${file}`, (route) => route.abort(), { times: 1 }),
    });
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByText('It takes 3 GPUs').waitFor();
  });
}
