// Changing language, and what it must keep.
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from 'coldplate';
import { asFile, csvRows } from './hand-ins.mjs';
import { assign, downloaded, memoryLab, open, property, serve, settle, site, siteHandler } from './support.mjs';

const [cp, es] = await Promise.all([load(), load({ locale: 'es' })]);
const speaks = (page, id, selector = 'coldplate-lab') => page.waitForSelector(`${selector} .widget[lang="${id}"]`);
const lab = 'coldplate-lab';

test('a bench follows the nearest lang, and keeps its state, its canvas and its open drawer', async (context) => {
  const fetched = [];
  const page = await open(context, '<main lang="de-AT"><coldplate-bench exhibit="die"></coldplate-bench></main>', {
    before: (tab) => tab.on('request', (request) => fetched.push(request.url())),
  });
  assert.deepEqual(
    fetched.filter((url) => /coldplate-(en|es|ar)-/.test(url)),
    [],
  );
  await assign(page, 'coldplate-exhibit', { view: 'exploded', labels: true });
  await page.locator('coldplate-lab [aria-controls="working"]').click();
  const states = () => Promise.all([lab, 'coldplate-exhibit'].map((each) => property(page, each, 'state')));
  const before = await states();
  await page.evaluate(() => document.addEventListener('change', () => Object.assign(window, { changed: true })));
  for (const [id, direction] of [
    ['ar', 'rtl'],
    ['en', 'ltr'],
    ['es', 'ltr'],
  ]) {
    await page.$eval('main', (main, lang) => Object.assign(main, { lang }), id);
    for (const each of [lab, 'coldplate-exhibit']) await speaks(page, id, each);
    await settle(page);
    assert.deepEqual(await states(), before);
    assert.equal(await page.getAttribute('coldplate-lab .widget', 'dir'), direction);
    assert.equal((await property(page, 'coldplate-exhibit', 'stats')).renderer, 'webgl');
    assert.equal(await page.locator('.question').count(), 1);
    assert.ok(await page.locator('#working').isVisible());
  }
  assert.equal(await page.evaluate(() => window.changed), undefined);
  assert.equal((await property(page, lab, 'result')).summary, es.evaluate(before[0].lab, before[0].inputs).summary);
  await page.locator('coldplate-exhibit .surface').focus();
  await page.keyboard.press('l');
  assert.equal((await property(page, 'coldplate-exhibit', 'state')).labels, false);
});

test('two languages share a page, and each reads a typed number in its own way', async (context) => {
  const body = ['de', 'en', 'fr'].map(
    (id) => `<coldplate-lab id="${id}" lang="${id}" controls="html"></coldplate-lab>`,
  );
  const page = await open(context, body.join(''));
  const typed = async (id, text) => {
    const field = page.locator(`#${id} .field input`).first();
    await field.fill(text);
    await field.press('Enter');
    return (await property(page, `#${id}`, 'state')).inputs.params_b;
  };
  assert.deepEqual([await typed('de', '1.500'), await typed('en', '1.500')], [1500, 1.5]);
  assert.match(await page.textContent('#de .widget'), /1 500 (Milliarden|Mrd)/);
  assert.deepEqual([await typed('de', '1 Billion'), await typed('en', '1 billion')], [1000, 1]);
  assert.equal(await typed('de', '1,125'), 1.125);
  assert.equal(await page.locator('#de .field input').first().inputValue(), '1,125');
  await speaks(page, 'en', '#fr');
});

test("the site's menu opens the same page in another language, with what has just been set", async (context) => {
  const page = await open(context, 'labs/gpu-memory.html');
  await assign(page, lab, { inputs: { params_b: 405 } });
  await page.waitForURL(/params_b=405/);
  await assign(page, lab, { inputs: { bits: 4 } });
  await page.click('.language-menu summary');
  await page.getByRole('link', { name: 'Español' }).click();
  await page.waitForSelector('html[lang="es"] body[data-shown]');
  const { inputs } = await property(page, lab, 'state');
  assert.deepEqual([inputs.params_b, inputs.bits], [405, 4]);
  assert.ok(page.url().startsWith(`${site.address}es/labs/gpu-memory.html#`));
  await page.goBack();
  await page.waitForSelector('html[lang="en"] body[data-shown]');
  assert.equal((await property(page, lab, 'state')).inputs.bits, 4);
});

test('an answer is marked by the language that it was typed in, after a switch and in a tally of another', async (context) => {
  const questions = [{ id: 'q', prompt: 'Q?', answer: '1500', tolerance: 0 }];
  const { link, file } = cp.share({
    id: 'mine',
    version: 2,
    title: 'T',
    steps: [{ id: 's', setup: { lab: 'power' }, builtIn: false, questions }],
  });
  const files = [];
  for (const [folder, name, typed, verdict] of [
    ['de/', 'A', '1.500', 'right'],
    ['', 'B', '1.500', 'right'],
    ['es/', 'C', '1,500', 'wrong'],
    ['es/', 'D', 'unos 1,5 mil', 'right'],
    ['ar/', 'E', '١٥٠٠', 'right'],
  ]) {
    const page = await open(context, folder + link);
    await page.fill('.who input', name);
    await page.getByLabel('Q?').fill(typed);
    await page.getByLabel('Q?').press('Enter');
    assert.equal(await page.getAttribute('.feedback', 'data-verdict'), verdict, name);
    await page.click('.language-menu summary');
    await page.locator(`.language-menu [lang="${folder ? 'en' : 'de'}"]`).click();
    await page.waitForSelector(`html[lang="${folder ? 'en' : 'de'}"] .feedback[data-verdict="${verdict}"]`);
    assert.equal(await page.getByLabel('Q?').inputValue(), typed);
    files.push(
      asFile(`${name}.json`, await downloaded(page, () => page.locator('.hand-in .row button').nth(2).click())),
    );
  }
  const tally = await open(context, 'ar/tally.html');
  await tally
    .locator('input[type="file"]')
    .first()
    .setInputFiles([asFile('lesson.json', file), ...files]);
  const csv = await downloaded(tally, () => tally.getByRole('button', { name: /CSV/ }).click());
  assert.deepEqual(
    csvRows(`${csv}`)
      .slice(1)
      .map((row) => row[0] + row.at(-1)),
    ['A1', 'B1', 'C0', 'D1', 'E1'],
  );
});

test("a teacher's answer is stored as every language will read it", async (context) => {
  const questions = [{ id: 'q', prompt: 'Q?', answer: '1' }];
  const { link } = cp.share({ version: 2, title: 'T', steps: [{ setup: { lab: 'power' }, questions }] });
  const page = await open(context, `de/${link.replace('lesson.html', 'teach.html')}`);
  for (const [typed, read] of [
    ['1.500', /\b1500\b/],
    ['1,125', /\b1,125\b/],
    ['2.500 kW', /\b2500 kW/],
  ]) {
    await page.locator('.typed-answer input').first().fill(typed);
    assert.match(await page.textContent('.answer-read p'), read);
  }
});

test("a kiosk's visitor chooses a language, with no network too, and the next one finds the museum's", async (context) => {
  const files = siteHandler('dist/site');
  const { address, close } = await serve((request, response) =>
    request.url === '/es/ours.json' ? response.end('{"widget.kiosk.invitation": "¡Ven!"}') : files(request, response),
  );
  context.after(close);
  const page = await open(context, `${address}es/kiosk.html#lab=power&kiosk=60&controls=html&words=ours.json`, {
    serviceWorkers: 'allow',
    before: (tab) => tab.clock.install(),
  });
  await speaks(page, 'es');
  const saved = () =>
    page.evaluate(async () => {
      const name = (await caches.keys()).find((each) => each.includes('runtime'));
      return name ? (await (await caches.open(name)).keys()).length : 0;
    });
  // English's strings, and the strings and two fonts of German and of Arabic.
  while ((await saved()) < 7) await page.waitForTimeout(200);
  close();
  await page.reload();
  await page.click('.languages > button');
  await page.getByRole('button', { name: 'العربية' }).click();
  await speaks(page, 'ar');
  await page.clock.fastForward(70_000);
  await speaks(page, 'es');
  assert.equal(await page.textContent('.sign'), '¡Ven!');

  const fewer = await open(context, 'kiosk.html#lab=power&languages=en,de&controls=html');
  await fewer.click('.languages > button');
  assert.deepEqual(await fewer.locator('.languages div button').allTextContents(), ['English', 'Deutsch']);
});

test('a language installs by itself, and its copy makes its own one file', async (context) => {
  const { address, close } = await serve(siteHandler('dist/site'));
  context.after(close);
  const page = await open(context, `${address}ar/teach.html`, { serviceWorkers: 'allow' });
  await page.waitForSelector('.offline-mark[data-status="ready"]');
  close();
  await page.goto(`${address}ar/labs/power.html`);
  await speaks(page, 'ar');
  await page.goto(`${address}ar/coldplate-offline.html#labs/fill-rack.html`);
  await speaks(page, 'ar');
});

test('a page that can fetch nothing has its language too', async (context) => {
  const file = (path) => pathToFileURL(resolve(path)).href;
  const page = await open(context, `${file('dist/de/coldplate-offline.html')}#labs/power.html`);
  await speaks(page, 'de');
  await page.goto(file('dist/site/es/labs/gpu-memory.html'));
  await speaks(page, 'es');
  assert.equal((await property(page, lab, 'result')).summary, es.evaluate('gpu-memory').summary);
});

test('a sheet and a story follow lang as well', async (context) => {
  const page = await open(
    context,
    `<coldplate-sheet lab="power" seed="3"></coldplate-sheet><coldplate-story></coldplate-story>${memoryLab}`,
  );
  await assign(page, 'coldplate-story', { time: 30 });
  await page.$eval('html', (html) => Object.assign(html, { lang: 'es' }));
  for (const each of ['coldplate-sheet', 'coldplate-story']) await speaks(page, 'es', each);
  assert.equal(await page.textContent('.sheet h1'), es.questions({ lab: 'power' }).title);
  assert.equal((await property(page, 'coldplate-story', 'state')).time, 30);
  assert.equal(await page.locator('.theatre').count(), 1);
});
