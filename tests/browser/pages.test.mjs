// Doing two things in a row, going Back and reloading: a page must still describe what it shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  assign,
  click,
  downloaded,
  fromMenu,
  open,
  press,
  property,
  settle,
  stateOf,
  sweep,
  unfold,
} from './support.mjs';

const lab = 'coldplate-lab';
const howBig = (page) => page.locator('.how-big:visible').innerText();

async function reloaded(page) {
  await page.reload();
  await page.waitForSelector('body[data-shown]');
  await settle(page);
}

test("an exhibit's page describes the variant and the exhibit that are on its bench", async (context) => {
  const page = await open(context, 'exhibits/module.html');
  const first = await howBig(page);
  await page.click('#swap [data-variant="pcie"]');
  await settle(page);
  assert.match(await page.textContent('h1'), /PCIe/);
  assert.match(await page.title(), /PCIe/);
  assert.notEqual(await howBig(page), first);
  await press(page, '2');
  assert.equal((await stateOf(page)).view, 'xray');
  await page.waitForURL(/variant=pcie&view=xray/);

  await click(page, '.trail >> text=Hall');
  await page.getByText('football pitch').first().waitFor();
  assert.deepEqual([await page.textContent('h1'), await page.title()], ['The data hall', 'The data hall · Coldplate']);
  await page.click('#parts a[data-part="racks"]');
  const { exhibit, part } = await stateOf(page);
  assert.deepEqual([exhibit, part], ['cluster', 'racks']);
  await page.waitForURL(/exhibits\/cluster\.html#.*part=racks/);

  await Promise.all([page.waitForEvent('load'), page.goBack()]);
  await page.waitForSelector('body[data-shown]');
  await settle(page);
  assert.equal((await stateOf(page)).variant, 'pcie');
  assert.match(await page.title(), /PCIe/);
});

test("the server's Swap it shows each choice, and rack-scale leads to the rack", async (context) => {
  const page = await open(context, 'exhibits/server.html');
  const seen = new Set([(await stateOf(page)).variant]);
  for (const button of await page.locator('#swap button[data-exhibit="server"]').all()) {
    await button.click();
    seen.add((await stateOf(page)).variant);
  }
  // Two GPUs of 80 GB, at 2.4 GB for each billion.
  assert.equal(await page.textContent('[data-limit]'), 'Server full at 66');
  assert.ok(seen.size >= 3, [...seen].join());
  await page.click('#swap button[data-exhibit="rack"]');
  await page.waitForURL(/exhibits\/rack\.html#.*server=nvl72/);
  assert.equal((await stateOf(page)).variant, 'nvl72');
});

test('the trail names each level as a flight passes it', sweep, async (context) => {
  const page = await open(context, '<coldplate-exhibit exhibit="module"></coldplate-exhibit>', {
    viewport: { width: 320, height: 400 },
    reducedMotion: 'no-preference',
  });
  await page.$eval('.trail', (trail) => {
    window.passed = [];
    const note = () => passed.push(trail.querySelector('[aria-current]').textContent);
    new MutationObserver(note).observe(trail, { subtree: true, attributeFilter: ['aria-current'] });
  });
  await click(page, '.trail >> text=Hall');
  assert.deepEqual(await page.evaluate('passed'), ['Server', 'Rack', 'Hall']);
});

test('home stays home after a choice, through Back and a reload', async (context) => {
  const page = await open(context, 'index.html');
  await page.getByLabel('Hour', { exact: true }).selectOption('Quiet hour');
  await page.waitForURL(/users=2/);
  await fromMenu(page, 'Labs');
  await page.goBack();
  await reloaded(page);
  assert.match(page.url(), /index\.html#/);
  assert.equal(await page.getByLabel('Hour', { exact: true }).inputValue(), '2');
});

test("a link to an exhibit on the home page opens on that exhibit's own", async (context) => {
  const page = await open(context, 'index.html');
  await page.evaluate(() => Object.assign(location, { hash: 'v=1&exhibit=server&view=xray' }));
  await page.waitForURL(/exhibits\/server\.html/);
  await page.waitForSelector('body[data-shown]');
  assert.equal((await stateOf(page)).view, 'xray');
});

test("both of a reading page's labs, and a pin, survive a reload", async (context) => {
  const page = await open(context, 'index.html', { javaScriptEnabled: true, viewport: { width: 420, height: 120 } });
  for (const link of await page.locator('.reading a').evaluateAll((all) => all.map(({ href }) => href))) {
    await page.goto(link);
    if (await page.locator('[lab="serving"]').count()) break;
  }
  await settle(page);
  await assign(page, '[lab="gpu-memory"]', { inputs: { bits: 4 }, pinned: { bits: 8 } });
  await assign(page, '[lab="serving"]', { inputs: { users: 7 } });
  await page.waitForURL(/users=7.*bits=4/);
  const states = () => page.$$eval(lab, (labs) => labs.map(({ state }) => state));
  const before = await states();
  await reloaded(page);
  assert.deepEqual(await states(), before);
  assert.equal(before[0].pinned.bits, 8);
});

test('a link that is opened while the wasm fails has its values after either Try again', async (context) => {
  for (const place of ['.link-notice', '.failure']) {
    const before = (tab) => tab.route('**/*.wasm', (route) => route.abort());
    const page = await open(context, 'labs/gpu-memory.html#v=1&lab=gpu-memory&params_b=8', { before });
    await page.waitForSelector('.link-notice');
    assert.doesNotMatch(await page.locator(place).textContent(), /Failed to fetch/);
    await page.unrouteAll();
    await page.locator(`${place} button`).click();
    await page.waitForFunction(() => document.querySelector('coldplate-lab').result?.inputs.params_b === 8);
    assert.equal(await page.locator('.failure, .link-notice').count(), 0);
  }
});

test('one click after typing works, with the typed value, though a message moves the button', async (context) => {
  const page = await open(context, '<coldplate-lab base="https://museum.example/"></coldplate-lab>', {
    viewport: { width: 420, height: 2400 },
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await unfold(page, 'settings', 'share');
  await page.waitForSelector('.scan .qr');
  const typeThenClick = async (text, name) => {
    await page.fill('[name="params_b"]', text);
    await click(page, `text=${name}`);
  };
  // It could be read in two ways, and so gets a notice.
  assert.match(String(await downloaded(page, () => typeThenClick('1,500', 'Save CSV'))), /"params_b",.*,1500\r/);
  await typeThenClick('9', 'Copy link');
  assert.match(await page.evaluate('navigator.clipboard.readText()'), /params_b=9&/);
  assert.equal((await property(page, lab, 'state')).inputs.params_b, 9);
});

test("the module's bench charts one GPU, as its model shows", async (context) => {
  const page = await open(context, 'exhibits/module.html', { viewport: { width: 1440, height: 900 } });
  // 80 GB, less 2.4 GB for each of 13 billion.
  await page.getByText('Free 49 GB').waitFor();
  assert.equal(await page.locator('.callout').textContent(), '39% of the memory is full');
});
