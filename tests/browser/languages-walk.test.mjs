// Every page and widget in each language, on a phone: no English, no missing glyph, and nothing clipped or overlapped.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { load } from '../../dist/package/node.js';
import { englishFinder } from '../node/english-left.mjs';
import { open, settle, site, sweep, unfold } from './support.mjs';
import { addTextFaults } from './text-faults.mjs';

const coldplate = await load();
const phone = { viewport: { width: 390, height: 760 } };

/** Runs in the page. What is read or heard, but for code and for what is marked as another language. */
function textsIn(root, language) {
  const texts = [];
  const visit = (node, drawn) => {
    if (
      node.matches?.(`script, style, noscript, pre, code, textarea, [translate="no"], [lang]:not([lang="${language}"])`)
    )
      return;
    if (node.nodeType === Node.TEXT_NODE) texts.push([node.data, drawn]);
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt'])
      texts.push([node.getAttribute?.(name) ?? '', false]);
    const shown = node instanceof Element ? node.checkVisibility() || node.matches('option') : drawn;
    for (const child of [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes]) visit(child, shown);
  };
  visit(root, true);
  const ruler = document.createElement('canvas').getContext('2d');
  const widthIn = (font, letter) => Object.assign(ruler, { font: `200px ${font}` }).measureText(letter).width;
  const letters = new Set(texts.flatMap(([text, drawn]) => (drawn ? [...text.replace(/[\s\p{Cf}\p{M}]/gu, '')] : [])));
  const missing = [...letters].filter((letter) =>
    ['serif', 'monospace'].every(
      (spare) => widthIn(`"Coldplate Text", "Coldplate Sans", ${spare}`, letter) === widthIn(spare, letter),
    ),
  );
  return { texts: texts.map(([text]) => text), missing };
}

for (const { id, direction } of coldplate.locales().slice(1)) {
  const englishIn = englishFinder(id);

  async function walk(context, target, options, act) {
    const page = await open(context, target, { ...phone, ...options });
    const found = new Set();
    const look = async (selector, title) => {
      await addTextFaults(page);
      const element = page.locator(selector).first();
      const { texts, missing } = await element.evaluate(textsIn, id);
      for (const text of texts)
        if (englishIn(text).length > 0) found.add(`English (${englishIn(text)}): ${text.slice(0, 90)}`);
      for (const letter of missing) found.add(`no glyph for ${letter}`);
      for (const fault of await element.evaluate((each) => textFaults(each))) found.add(`${title}: ${fault}`);
    };
    const show = async (selector, state) => {
      await page.$eval(selector, (element, changes) => Object.assign(element, { state: changes }), state);
      await page.waitForFunction((widget) => widget.shown === widget.current, await page.$(selector));
      await settle(page);
    };
    await act({ page, look, show });
    assert.deepEqual([...found], []);
  }
  const within = (body) => `<div lang="${id}">${body}</div>`;

  test(`${id}: every page that can be read with scripts off`, sweep, (context) => {
    const paths = readdirSync(`dist/site/${id}`, { recursive: true }).filter((path) =>
      /^(?!example-|embed\.|kiosk|coldplate|sheets\/.*-(young|college)).*\.html$/.test(path),
    );
    return walk(context, `${id}/index.html`, { javaScriptEnabled: false }, async ({ page, look }) => {
      assert.ok(paths.length > 60);
      for (const path of paths) {
        await page.goto(`${site.address}${id}/${path}`);
        await page.evaluate(() => document.fonts.ready);
        assert.deepEqual(
          await page.$eval('html', (html) => [html.lang, getComputedStyle(html).direction, html.scrollWidth]),
          [id, direction, 390],
          path,
        );
        await look('body', path);
      }
    });
  });

  test(`${id}: the pages for a class`, sweep, (context) =>
    walk(context, `${id}/lesson.html`, {}, async ({ page, look }) => {
      for (const [path, sign] of [
        ['lesson.html#v=2&ready=memory-is-the-limit', '.hand-in'],
        ['teach.html#v=2&ready=how-many-gpus', '.typed-answer, .builder textarea'],
        ['tally.html', 'main button'],
        ['sheet.html#lab=power&version=2', '.paper .sheet'],
        ['check.html', '.tests li'],
      ]) {
        await page.goto(`${site.address}${id}/${path}`);
        await page.locator(sign).first().waitFor();
        await settle(page);
        await look('body', path);
      }
    }),
  );

  test(`${id}: every lab, with all that unfolds`, (context) =>
    walk(
      context,
      within('<coldplate-lab controls="html" base="https://museum.example/"></coldplate-lab>'),
      {},
      async ({ page, look, show }) => {
        await unfold(page, 'settings', 'working', 'share');
        await page.waitForSelector('.scan .qr');
        await page.locator('details').evaluateAll((all) => all.map((details) => details.toggleAttribute('open', true)));
        for (const lab of coldplate.labs()) {
          await show('coldplate-lab', { lab: lab.id });
          await look('coldplate-lab', lab.id);
        }
      },
    ));

  test(`${id}: every bench, with its labels, its tour and its menu`, sweep, (context) =>
    walk(context, within('<coldplate-bench></coldplate-bench>'), {}, async ({ page, look, show }) => {
      for (const exhibit of coldplate.exhibits()) {
        await page.$eval('coldplate-bench', (bench, name) => bench.setAttribute('exhibit', name), exhibit.id);
        await show('coldplate-exhibit', { labels: true });
        for (const widget of ['coldplate-exhibit', 'coldplate-lab']) await look(widget, exhibit.id);
        await show('coldplate-exhibit', { tour: true });
        await look('coldplate-exhibit', `${exhibit.id} on tour`);
        await show('coldplate-exhibit', { tour: false });
        await unfold(page, 'menu');
        await look('#menu', `${exhibit.id} menu`);
        await page.locator('#menu .close').click();
      }
    }),
  );

  test(`${id}: every chapter of every story`, sweep, (context) =>
    walk(context, within('<coldplate-story></coldplate-story>'), {}, async ({ look, show }) => {
      for (const story of coldplate.stories()) {
        await show('coldplate-story', { story: story.id, time: 0 });
        await look('coldplate-story', story.id);
        for (const chapter of coldplate.story(story.id).chapters) {
          await show('coldplate-story', { time: chapter.end - 0.1 });
          await look('coldplate-story', `${story.id} ${chapter.id}`);
        }
      }
    }),
  );
}
