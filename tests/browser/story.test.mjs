import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { load } from 'coldplate';
import { assign, difference, drag, open, pixels, placeOn, property, settle, sweep } from './support.mjs';

const cp = await load();
const story = 'coldplate-story';
const bare = '<coldplate-story></coldplate-story>';
const moving = { reducedMotion: 'no-preference' };
const { chapters, seconds } = cp.story('one-question');
const chapter = (id) => chapters.find((each) => each.id === id);
const stateOf = (page) => property(page, story, 'state');
const framesOf = async (page) => (await property(page, story, 'stats')).frames;
const passes = (page, time) =>
  page.waitForFunction((at) => document.querySelector('coldplate-story').state.time > at, time);
const controls = ':is(button, input, select, a):visible';

test('a story starts only when asked, and draws nothing while it is paused or off screen', async (context) => {
  const page = await open(context, `${bare}<div style="height: 3000px"></div>`, moving);
  const rests = async () => {
    await settle(page);
    const before = [await framesOf(page), (await stateOf(page)).time];
    await page.waitForTimeout(500);
    assert.deepEqual([await framesOf(page), (await stateOf(page)).time], before);
  };
  await rests();
  assert.ok((await page.locator(controls).count()) <= 10);
  await page.getByRole('button', { name: 'Follow the question' }).click();
  await passes(page, 0.5);
  await page.evaluate(() => scrollTo(0, 2000));
  await page.waitForTimeout(600);
  await rests();
  const { time } = await stateOf(page);
  await page.evaluate(() => scrollTo(0, 0));
  await passes(page, time);
  await page.getByRole('button', { name: 'Pause' }).click();
  await rests();
});

test('playing to a time and scrubbing to it show the same, and a paused model turns', async (context) => {
  const page = await open(context, bare, moving);
  await assign(page, story, { time: chapter('word').start + 1 });
  await page.getByRole('button', { name: 'Play' }).click();
  await passes(page, chapter('word').start + 2);
  await page.getByRole('button', { name: 'Pause' }).click();
  await settle(page);
  const { time } = await stateOf(page);
  const [played, words] = [await pixels(page), await page.textContent('.theatre')];
  await assign(page, story, { time: 3 });
  await assign(page, story, { time });
  assert.equal(difference(played, await pixels(page)), 0);
  assert.equal(await page.textContent('.theatre'), words);
  await drag(page, await placeOn(page, '.room', 0.3), await placeOn(page, '.room', 0.6));
  assert.ok(difference(played, await pixels(page)) > 0.05);
});

test("its meter ends on the lab's figures, and it leads into the lab and back with the visitor's choices", async (context) => {
  const page = await open(context, 'stories/one-question.html');
  await page.getByLabel('Hour').selectOption('Quiet hour');
  await page.getByLabel('Question', { exact: true }).selectOption('poem');
  await assign(page, story, { time: seconds });
  const { outputs } = cp.evaluate('answer-cost', { users: 2, answer_tokens: 100 });
  for (const key of ['wh', 'water_ml', 'co2_g'])
    assert.equal(await page.textContent(`[data-output="${key}"] dd`), outputs[key].text);
  assert.match(await page.textContent('.answer'), /purring on my knee\.\s*$/);
  await page.waitForFunction(() => location.hash.includes('users=2'));
  await page.getByRole('link', { name: 'Try it in the lab' }).click();
  await page.getByText(outputs.wh.text, { exact: true }).first().waitFor();
  await page.goBack();
  await page.waitForFunction(() => document.querySelector('coldplate-story').state.inputs?.question === 'poem');
  assert.equal(await page.getByLabel('Hour').inputValue(), '2');
});

test('with reduced motion it is stills, stepped by keys, and a screen reader hears each chapter', async (context) => {
  const page = await open(context, bare);
  const heard = () => page.textContent('[aria-live="polite"]');
  await page.getByRole('slider').focus();
  for (const { title, caption } of chapters.slice(1, 3)) {
    await page.keyboard.press('PageUp');
    assert.equal(await heard(), `${title}. ${caption}`);
  }
  await page.getByLabel('Captions').selectOption('engineer');
  assert.match(await heard(), /16 bits are 140 GB, on 2 × H100/);
  await page.getByRole('button', { name: 'Play' }).click();
  await settle(page);
  const before = await framesOf(page);
  await passes(page, (await stateOf(page)).time + 1);
  assert.equal(await framesOf(page), before);
});

test('with no WebGL it plays in drawings, and with scripts off or on paper it is a comic strip', async (context) => {
  const noWebGl = (tab) =>
    tab.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  const page = await open(context, 'stories/one-question.html', { before: noWebGl });
  await page.$eval(
    story,
    (element, time) => Object.assign(element, { state: { time, playing: true } }),
    chapter('prompt').start - 0.4,
  );
  await page
    .locator('.poster > svg')
    .and(page.getByLabel(chapter('prompt').caption))
    .waitFor();
  assert.equal(await page.locator('.comic').isVisible(), false);
  await page.emulateMedia({ media: 'print' });
  assert.equal(await page.locator('.comic').isVisible(), true);

  const plain = await open(context, 'stories/one-question.html', { javaScriptEnabled: false });
  for (const { caption } of chapters) assert.ok((await plain.innerText('.comic')).includes(caption), caption);
  assert.equal(await plain.locator('.comic img:visible').count(), chapters.length - 1);
});

test('if it cannot load, the home page shows the comic strip', async (context) => {
  const page = await open(context, 'index.html', {
    before: (tab) => tab.route('**/*stories.wasm', (route) => route.abort()),
  });
  await page.locator('.comic').waitFor();
  assert.ok(await page.getByRole('button', { name: 'Try again' }).isVisible());
});

test('in a kiosk it loops by itself, under a large headline, with five controls', async (context) => {
  const page = await open(context, 'kiosk.html', { viewport: { width: 1280, height: 720 } });
  await page.locator('.banner').waitFor();
  assert.equal(await page.locator(controls).count(), 5);
  // On a screen 60 cm wide, capitals of 15 mm are read from three metres.
  assert.ok(
    (await page.$eval('.banner', (line) => Number.parseFloat(getComputedStyle(line).fontSize))) * 0.73 * (600 / 1280) >
      15,
  );
  await page.$eval(story, (element, time) => element.merge({ time }), seconds - 0.3);
  await page.waitForFunction(() => {
    const { time, playing } = document.querySelector('coldplate-story').state;
    return playing && time > 0.2 && time < 10;
  });
});

test('a kiosk shows a chain of set-ups in turn, but not while it is being used', async (context) => {
  const link = 'kiosk.html#lab=power&hide=chart&also&lab=answer-cost&scale=world&each=5&controls=html';
  const page = await open(context, link, { before: (tab) => tab.clock.install() });
  const shows = (id) => page.waitForFunction((lab) => document.querySelector('coldplate-lab')?.state.lab === lab, id);
  await page.locator('.question').waitFor();
  assert.equal(await page.locator('.picture').isVisible(), false);
  await page.clock.runFor(6000);
  await shows('answer-cost');
  await page.locator('.picture').waitFor();
  await page.mouse.click(4, 4);
  await page.clock.runFor(12_000);
  assert.equal((await property(page, 'coldplate-lab', 'state')).lab, 'answer-cost');
});

test('a page can hide any control or output, and is told of a name that is none', async (context) => {
  const page = await open(
    context,
    `<coldplate-exhibit exhibit="die" hide="tour view trail"></coldplate-exhibit>
     <coldplate-story hide="question params_b users depth scrubber steps share water_ml"></coldplate-story>
     <coldplate-lab lab="power" hide="settings working share answer chart" controls="html"></coldplate-lab>`,
  );
  assert.equal(await page.locator('coldplate-exhibit').locator(controls).count(), 0);
  assert.equal(await page.locator(story).locator(controls).count(), 2);
  await assign(page, story, { time: chapter('word').start });
  assert.equal(await page.locator('coldplate-story [data-output]:visible').count(), 2);
  assert.equal(await page.locator('coldplate-lab').locator(':is(.link, .answer, .picture):visible').count(), 0);
  await page.$eval('coldplate-exhibit', (exhibit) => exhibit.setAttribute('hide', 'tuor'));
  assert.match(await page.textContent('.problem'), /tour.*tuor/);
});

test('it plays from the one file, and as a step of its lesson', sweep, async (context) => {
  const oneFile = pathToFileURL(resolve('dist/coldplate-offline.html')).href;
  for (const address of [oneFile, 'lesson.html#v=2&ready=one-answer']) {
    const page = await open(context, address);
    await page.getByRole('button', { name: 'Follow the question' }).click();
    await passes(page, 0.2);
    await assign(page, story, { time: chapter('prompt').start, playing: false });
    assert.equal((await property(page, story, 'stats')).renderer, 'webgl');
  }
});
