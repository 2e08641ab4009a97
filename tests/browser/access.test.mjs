import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'coldplate';
import {
  difference,
  memoryLab,
  moduleWidget,
  open,
  pixels,
  press,
  property,
  settle,
  site,
  stateOf,
  sweep,
  unfold,
} from './support.mjs';

const cp = await load();
const exhibit = 'coldplate-exhibit';
const all = readdirSync('dist/site', { recursive: true }).filter((name) => name.endsWith('.html'));
// The three levels of a sheet differ only in their words.
const english = all.filter((name) => !/-(young|college)\.html|^embed|^\w\w\//.test(name));
// Other languages have the same markup, but for their direction, their longer words and what they leave in English.
const pages = [
  ...english,
  'ar/index.html',
  'ar/reading/power.html',
  'ar/sheets/power.html',
  'de/labs/power.html',
  'de/exhibits/rack.html',
];
const lessons = cp.lessons().map(({ id }) => `lesson.html#ready=${id}`);
const axe = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

async function violationsOn(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe);
  const found = [];
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(
      (rules) => axe.run({ resultTypes: ['violations'], rules: { 'target-size': { enabled: true } }, ...rules }),
      // Only the colours differ in the dark.
      colorScheme === 'dark' ? { runOnly: ['color-contrast', 'link-in-text-block'] } : {},
    );
    found.push(
      ...violations.map(
        ({ id, nodes }) => `${page.url()} ${colorScheme} ${id}: ${nodes[0].target} ${nodes[0].failureSummary}`,
      ),
    );
  }
  return found;
}

async function visit(page, path) {
  await page.goto('about:blank');
  await page.goto(site.address + path);
  if (/#.*=/.test(path)) await page.waitForSelector('.widget');
  if (path === 'teach.html') await page.waitForSelector('.toolbar');
  await settle(page);
}

/** Tabs until the focused control has this name, as someone with no pointer must. */
async function tabTo(page, name) {
  const target = page.getByRole(name[0], { name: name[1] }).first();
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press('Tab');
    if (await target.evaluate((element) => element.matches(':focus'))) return target;
  }
  assert.fail(`Tab never reached ${name}`);
}

test(
  'axe finds nothing on any page, in light or dark, and none scrolls sideways at 200% text',
  sweep,
  async (context) => {
    // Live widgets are checked below. Here they would only cost time.
    const page = await open(context, 'licences.txt', {
      javaScriptEnabled: true,
      viewport: { width: 640, height: 120 },
    });
    const found = [];
    for (const path of [...pages, lessons[1], 'lesson.html#exhibit=module', 'sheet.html#lab=power']) {
      await visit(page, path);
      found.push(...(await violationsOn(page)));
      await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
      await settle(page);
      const width = await page.evaluate('document.documentElement.scrollWidth');
      if (width > 640) found.push(`${path} is ${width} px wide at 200% text`);
    }
    assert.deepEqual(found, []);
  },
);

test('axe finds nothing in a class tally, or in a form that is being handed in', async (context) => {
  const options = [
    { id: 'a', text: 'Air' },
    { id: 'b', text: 'Water' },
  ];
  const questions = [{ prompt: 'Which?', options, right: 'b' }, { prompt: 'Why?' }];
  const { link } = cp.share({ title: 'Heat', steps: [{ setup: { lab: 'power' }, builtIn: false, questions }] });
  const page = await open(context, link);
  await page.getByLabel('Name').fill('Ada');
  await page.getByLabel('Air', { exact: true }).check();
  await page.getByLabel('Why?').fill('Heat');
  await page.getByRole('button', { name: 'Copy a link' }).click();
  const handed = await page.getByLabel('Your link').inputValue();
  const found = await violationsOn(page);
  await page.goto(handed);
  await page.getByLabel('Paste hand-in links').fill(link);
  await page.keyboard.press('Enter');
  await page.waitForSelector('.headline');
  for (const summary of await page.locator('.class-tally summary').all()) await summary.click();
  assert.deepEqual([...found, ...(await violationsOn(page))], []);
});

test('axe finds nothing in live widgets with everything open, or in the builder', sweep, async (context) => {
  const page = await open(context, 'embed.html#exhibit=module&tour=1&labels=1&signal=1');
  const found = [];
  for (const [path, drawers] of [
    ['embed.html#exhibit=module&tour=1&labels=1&signal=1', ['menu', 'explore', 'share']],
    ['embed.html#lab=precision', ['settings', 'working', 'share']],
    ['exhibits/rack.html', ['menu', 'settings']],
  ]) {
    await visit(page, path);
    await page.waitForSelector('[data-mode="live"]');
    found.push(...(await violationsOn(page)));
    for (const drawer of drawers) {
      await unfold(page, drawer);
      if (drawer === 'share') await page.waitForSelector('.short-code:not(:empty), .sharing small');
      found.push(...(await violationsOn(page)));
    }
  }
  await visit(page, `teach.html#${JSON.parse(readFileSync('tests/data/kept/samples.json')).lessonLink.split('#')[1]}`);
  for (const tab of ['Edit', 'Preview', 'Print', 'Share']) {
    await page.locator('.tabs').getByText(tab).click();
    await page.waitForSelector('.builder .widget');
    await settle(page);
    found.push(...(await violationsOn(page)));
  }
  assert.deepEqual(found, []);
});

test('every lab can be worked by keyboard, through roles and names alone', async (context) => {
  const page = await open(context, '<div style="margin-top:2000px"></div><coldplate-lab></coldplate-lab>');
  for (const { id, inputs } of cp.labs()) {
    await page.$eval('coldplate-lab', (lab, name) => lab.setAttribute('lab', name), id);
    await settle(page);
    await unfold(page, 'settings');
    const tree = await page.locator('coldplate-lab').ariaSnapshot();
    assert.doesNotMatch(tree, /- (button|slider|textbox|combobox|img)(:|$)/m, id);
    const {
      key,
      label,
      stops,
      default: first,
    } = inputs.find((input) => input.stops && tree.includes(`slider "${input.label}"`)) ?? inputs[0];
    const control = page.getByRole(stops ? 'slider' : 'combobox', { name: label, exact: true });
    await control.press(stops ? 'ArrowRight' : 'ArrowDown');
    const result = await property(page, 'coldplate-lab', 'result');
    if (stops) assert.equal(result.inputs[key], stops[stops.indexOf(first) + 1], id);
    else assert.notEqual(result.inputs[key], first, id);
    if (stops) assert.ok((await control.getAttribute('aria-valuetext')).includes(result.summary), id);
    assert.equal(await page.locator('.summary[aria-live]').textContent(), result.summary);
  }
});

test('every tour can be finished by keyboard, and each stop is announced', async (context) => {
  const page = await open(context, `${moduleWidget}`, { viewport: { width: 320, height: 400 } });
  await tabTo(page, ['button', 'Tour']);
  assert.match(await page.$eval('.tour', (button) => getComputedStyle(button).outline), /solid 2px|2px solid/);
  // With the stage out of sight the tour is its words alone, as it is to a screen reader.
  await page.$eval('.surface', (surface) => surface.style.setProperty('transform', 'translateX(-5000px)'));
  for (const { id } of cp.exhibits()) {
    await page.$eval(exhibit, (element, name) => element.setAttribute('exhibit', name), id);
    await settle(page);
    await page.getByRole('button', { name: 'Tour' }).press('Enter');
    const stops = JSON.parse(readFileSync(`assets/strings/en/exhibits/${id}.json`)).tour;
    await page.keyboard.press('n');
    await page.keyboard.press('b');
    assert.ok(await page.getByRole('button', { name: 'Next' }).evaluate((next) => next.matches(':focus')));
    for (const { text } of Object.values(stops)) {
      assert.ok((await page.textContent('.caption [aria-live]')).includes(text), `${id}: ${text}`);
      await page.keyboard.press('Enter');
    }
    assert.equal((await stateOf(page)).tour, false);
    assert.equal(await page.evaluate('document.activeElement.id'), 'm');
  }
});

test('a lesson can be opened, answered and handed in by keyboard', async (context) => {
  const page = await open(context, 'lesson.html');
  await tabTo(page, ['textbox', 'Short code or link']);
  await page.keyboard.type('#level=school&lab=gpu-memory&params_b=13&bits=8\n');
  await page.waitForSelector('.lesson .widget');
  for (const name of [/^Predict/, /^Try/, /^Explain/, /do its weights take/]) {
    await tabTo(page, ['textbox', name]);
    await page.keyboard.type('13');
  }
  await tabTo(page, ['button', 'Check question 2']);
  await page.keyboard.press('Space');
  await page.getByRole('status').getByText('Right. The answer is 13 GB.').waitFor();
  await tabTo(page, ['button', 'Save my answers']);
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
  assert.match(readFileSync(await download.path(), 'utf8'), /13 \(right\)/);
});

test('under reduced motion nothing moves until it is asked to, and motion can be paused', async (context) => {
  const page = await open(context, '<coldplate-exhibit exhibit="module" signal spin></coldplate-exhibit>', {
    viewport: { width: 320, height: 600 },
  });
  const framesAfterWaiting = async () => {
    const { frames } = await property(page, exhibit, 'stats');
    for (let waits = 0; waits < 4; waits++) await page.evaluate(() => new Promise(requestAnimationFrame));
    return (await property(page, exhibit, 'stats')).frames - frames;
  };
  await settle(page);
  assert.equal(await framesAfterWaiting(), 0);
  const still = await pixels(page);
  await page.getByRole('button', { name: 'Play' }).click();
  assert.ok((await framesAfterWaiting()) > 0);
  await press(page, 'Enter');
  await settle(page);
  assert.equal(await framesAfterWaiting(), 0);
  assert.ok(difference(still, await pixels(page)) > 0);
});

test('at 200% text a widget doubles its type and clips none of it, and in forced colours it is HTML', async (context) => {
  const page = await open(context, `<style>html{font-size:200%}</style>${moduleWidget}${memoryLab}`, {
    viewport: { width: 640, height: 760 },
  });
  await unfold(page, 'menu', 'settings', 'working');
  const sizeOf = (selector) =>
    page.$eval(selector, (element) => [
      getComputedStyle(element).fontSize,
      getComputedStyle(element).color !== 'rgba(0, 0, 0, 0)',
    ]);
  assert.deepEqual(await sizeOf('[data-id="xray"] span'), ['26px', true]);
  assert.deepEqual(await sizeOf('.control label'), ['30px', true]);
  const clipped = await page
    .locator('.widget :is(button, .readout, .field)')
    .evaluateAll((all) =>
      all
        .filter(
          (each) =>
            each.clientWidth > 0 &&
            (each.scrollWidth > each.clientWidth + 12 || each.scrollHeight > each.clientHeight + 1),
        )
        .map((each) => each.outerHTML),
    );
  assert.deepEqual(clipped, []);

  const forced = await open(context, moduleWidget + memoryLab, { forcedColors: 'active' });
  await forced.waitForSelector('.poster svg');
  assert.equal(await forced.locator('canvas').count(), 0);
  await forced.click('.view');
  await forced.click('[data-id="exploded"]');
  await forced.waitForSelector('.poster svg[aria-label*="Exploded"]');
});
