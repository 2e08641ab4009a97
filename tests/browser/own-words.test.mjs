// A museum's own words.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'coldplate';
import { open, property, settle } from './support.mjs';

const cp = await load();
const serving = (body) => ({
  async before(tab) {
    await tab.route('**/words.json', (route) =>
      route.fulfill({ body: body.constructor === Object ? JSON.stringify(body) : body }),
    );
    await tab.addInitScript(() => {
      window.reported = [];
      addEventListener('error', ({ detail }) => detail && reported.push(`${detail.field}: ${detail.message}`), true);
    });
  },
});
const lab = (more = '') => `<coldplate-lab controls="html" words="words.json" ${more}></coldplate-lab>`;
const question = 'labs/gpu-memory.question';
const original = 'How many GPUs does it take to hold an AI model?';

test('any text is replaced, flat or nested, and stays text', async (context) => {
  const markup = '<img src=x onerror="document.title=1"> & more';
  const words = {
    [question]: markup,
    'labs/gpu-memory': { chart: { serve: '<b>Run</b>' }, summary: '{gpus_to_serve} <i>chips</i>' },
    'widget.settings': 'Knobs',
  };
  const page = await open(
    context,
    `${lab()}<coldplate-lab id="plain" controls="html"></coldplate-lab>`,
    serving(`\ufeff${JSON.stringify(words)}`),
  );
  assert.deepEqual(await page.locator('.question').allTextContents(), [markup, original]);
  assert.equal((await property(page, 'coldplate-lab', 'result')).summary, '3 <i>chips</i>');
  assert.equal(await page.locator('.chart text', { hasText: '<b>Run</b>' }).count(), 1);
  assert.equal(await page.getByRole('button', { name: 'Knobs' }).count(), 1);
  assert.deepEqual(await page.evaluate(() => [reported, document.title]), [[], 'Host page']);
  await page.$eval('coldplate-lab', (element) => element.removeAttribute('words'));
  await page.getByText(markup).waitFor({ state: 'detached' });
});

test('an unknown key or a broken message is reported, and the original shows', async (context) => {
  const words = {
    'labs/gpu-memory.questoin': 'A',
    [question]: 'Unclosed {',
    'labs/gpu-memory.summary': '{gpus}',
    'widget.pin': 7,
    'widget.settings': 'Knobs',
  };
  const page = await open(context, lab(), serving(words));
  const reported = await page.evaluate(() => window.reported);
  assert.equal(reported.length, 4);
  for (const [index, cause] of [
    /questoin.*not the key/,
    /question.*broken message/,
    /summary.*\{gpus\}/,
    /widget\.pin.*must be text/,
  ].entries())
    assert.match(reported[index], new RegExp(`^words: .*${cause.source}`));
  assert.equal(await page.textContent('.question'), original);
  assert.equal(await page.getByRole('button', { name: 'Knobs' }).count(), 1);
});

test('a file that is too large, not UTF-8 or no table is refused, and the widget works', async (context) => {
  const padded = (size) => JSON.stringify({ [question]: 'Ours' }).padEnd(size);
  for (const [body, cause] of [
    [padded(2_000_000), undefined],
    [padded(2_000_001), /over 2 MB/],
    [Buffer.from(`{"${question}": "Cuántas"}`, 'latin1'), /not JSON saved as UTF-8/],
    ['[]', /an object of keys/],
  ]) {
    const page = await open(context, lab(), serving(body));
    assert.match((await page.evaluate(() => reported)).join(), cause ?? /^$/);
    assert.equal(await page.textContent('.question'), cause ? original : 'Ours');
  }
});

test('a text that is seen on the page leads to its key', async (context) => {
  const page = await open(context, '<coldplate-lab controls="html"></coldplate-lab>');
  const first = (shown) =>
    page.$eval('coldplate-lab', async (element, text) => (await element.findKeys(text))[0]?.key, shown);
  assert.equal(await first(original), question);
  assert.equal(await first('It takes 3 GPUs to serve this model, and 16 to train it.'), 'labs/gpu-memory.summary');
  assert.equal(await first('No text reads like zebra'), undefined);
});

test("a kiosk has the museum's words for each language, and none from another site", async (context) => {
  const words = { [question]: 'Ours', es: { [question]: 'Nuestra' } };
  const page = await open(context, 'kiosk.html#bench=server&controls=html&words=words.json', serving(words));
  await page.getByText('Ours', { exact: true }).waitFor();
  for (const [name, shown] of [
    ['Español', 'Nuestra'],
    ['Deutsch', 'Wie viele GPUs'],
  ]) {
    await page.click('.languages > button');
    await page.getByRole('button', { name }).click();
    await page.locator('.question', { hasText: shown }).waitFor();
  }
  const frame = await open(context, 'embed.html#lab=gpu-memory&lang=de&words=//elsewhere.invalid/words.json');
  await frame.getByText('on the same site').waitFor();
  await frame.waitForSelector('.widget[lang="de"]');
});

test('a language that was never built is a file of words, with its own numbers and plurals', async (context) => {
  const fr = {
    'language.id': 'fr',
    'language.numbers': 'fr',
    'typed.point': ',',
    'labs/gpu-memory.summary': '{gpus_to_serve} {gpus_to_serve, plural, one {carte} other {cartes}}',
  };
  const page = await open(context, lab('lang="fr" inputs="params_b=7"'), serving({ fr }));
  const { summary, outputs } = await property(page, 'coldplate-lab', 'result');
  assert.deepEqual(
    [summary, outputs.weights_gb.value, await page.getAttribute('.widget', 'lang')],
    ['1 carte', 14, 'fr'],
  );
  assert.match(await page.textContent('#working'), /16,8 GB/);
});

test("longer words leave a lesson's sheet with the same questions", async (context) => {
  const { questions } = cp.questions({ link: 'lesson.html#v=2&ready=how-many-gpus' }).copies[0];
  const words = { 'lessons/how-many-gpus.intro': 'Long words. '.repeat(80) };
  const page = await open(
    context,
    '<coldplate-sheet link="lesson.html#v=2&ready=how-many-gpus" words="words.json"></coldplate-sheet>',
    serving(words),
  );
  await page.getByText('Long words.').waitFor();
  await settle(page);
  assert.equal(await page.locator('.questions > li').count(), questions.flat().length);
});
