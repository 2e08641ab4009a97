// What a visitor has set outlasts a reload and a failed download, and messages come where they are looking.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open, property, settle } from './support.mjs';

const config = JSON.stringify({
  model_type: 'llama',
  hidden_size: 4096,
  intermediate_size: 14336,
  num_hidden_layers: 32,
  num_attention_heads: 32,
  num_key_value_heads: 8,
  vocab_size: 128256,
});
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const labState = (page) => property(page, 'coldplate-lab', 'state');

async function drop(page, text) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'config.json'));
    return transfer;
  }, text);
  await page.dispatchEvent('.widget.lab', 'drop', { dataTransfer });
}

async function assertOnScreen(page, selector) {
  const { y, height } = await page.locator(selector).first().boundingBox();
  assert.ok(y >= 0 && y + height <= page.viewportSize().height + 1, `${selector} is at ${y}`);
}

test('a file that is dropped straight after a slider has left a named model is read', async (context) => {
  const page = await open(context, 'labs/gpu-memory.html#model=gpt2');
  await page.waitForSelector('body[data-shown]');
  await page.locator('[data-id="params_b"]').press('ArrowRight');
  await drop(page, config);
  await page.waitForSelector('.model .notice');
  assert.equal((await labState(page)).inputs.params_b, 8.030261248);
});

test('a slider that has left a named model still writes the address, and its state can be set again', async (context) => {
  const page = await open(context, 'labs/gpu-memory.html#model=gpt2');
  await page.waitForSelector('body[data-shown]');
  await page.locator('[data-id="params_b"]').press('ArrowRight');
  await page.waitForURL(/model=custom|params_b=/);
  await page.$eval('coldplate-lab', (lab) => Object.assign(lab, { state: lab.state }));
  assert.equal(await page.locator('.problem').count(), 0);
});

test('a pin and a read model survive a reload, and a link without them clears them', async (context) => {
  const page = await open(context, 'labs/gpu-memory.html');
  const files = page.locator('option', { hasText: 'Your file' });
  await drop(page, config);
  await page.waitForSelector('.model .notice');
  await page.getByRole('button', { name: /^Pin/ }).click();
  await page.selectOption('[name="model"]', 'gpt2');
  await page.waitForURL(/model=gpt2.*&pin=1/);
  const before = await labState(page);
  assert.equal(before.pinned.params_b, 8.030261248);
  await page.reload();
  await page.waitForSelector('body[data-shown]');
  await settle(page);
  assert.deepEqual(await labState(page), before);
  assert.equal(await files.count(), 1);

  await page.evaluate(() => Object.assign(location, { hash: 'bits=4' }) && null);
  await files.waitFor({ state: 'detached' });
  const after = await labState(page);
  assert.deepEqual([after.pinned, Object.keys(after)], [null, ['lab', 'inputs', 'pinned', 'locked', 'hide']]);
});

test("a refused config is explained beside the reader's buttons, on screen", async (context) => {
  const page = await open(context, '<coldplate-lab lab="serving" controls="html"></coldplate-lab>');
  await page.$eval('coldplate-lab', (lab) =>
    lab.addEventListener('error', ({ detail }) => Object.assign(window, { refused: detail.field })),
  );
  await press(page, 'Show the working');
  await page.evaluate(() => scrollTo(0, 1e5));
  await drop(page, '<html>');
  await page.waitForSelector('.model .problem');
  await assertOnScreen(page, '.model .problem');
  assert.equal(await page.evaluate(() => refused), 'model');
});

test('flipping a bit offers no model reader', async (context) => {
  const page = await open(context, '<coldplate-lab lab="precision" controls="html"></coldplate-lab>');
  await page.locator('.hotspots button').nth(2).click();
  await press(page, 'More settings');
  assert.match((await labState(page)).inputs.pattern, /^0b/);
  assert.equal(await page.isVisible('text=Use your own model'), false);
});

const answer = (page, index, name) => page.locator('.claim').nth(index).getByRole('button', { name }).click();

test('the quiz keeps first tries and choices for each learner, until it is cleared', async (context) => {
  const page = await open(context, 'reading/quiz.html');
  await page.locator('.claim').first().locator('button:not([data-right])').click();
  await page.locator('.claim').first().locator('[data-right]').click();
  await page.locator('.claim').nth(1).locator('[data-right]').click();
  await page.reload();
  assert.equal(await page.textContent('.score'), '1 of 2 right first time');
  assert.equal(await page.locator('[data-right][aria-pressed="true"]').count(), 2);
  assert.equal(await page.locator('.claim details[open]').count(), 2);

  await page.route('**/quiz.html?learner', async (route) => {
    const body = (await (await route.fetch()).text()).replace('<html', '<html data-learner=":7"');
    await route.fulfill({ contentType: 'text/html', body });
  });
  await page.goto(`${page.url()}?learner`);
  assert.equal(await page.textContent('.score'), '');
  await page.goBack();
  await page.getByRole('button', { name: 'start again' }).click();
  await page.reload();
  assert.equal(await page.locator('.claim [aria-pressed="true"], .claim details[open], .score:not(:empty)').count(), 0);
});

test('the quiz works with no storage', async (context) => {
  const before = (tab) => tab.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw 1; } })");
  const page = await open(context, 'reading/quiz.html', { before });
  for (const index of [0, 1, 2]) await answer(page, index, 'Myth');
  assert.match(await page.textContent('.score'), / of 3 /);
});

for (const [path, shown] of [
  [
    'embed.html',
    (page) => page.waitForFunction(() => document.querySelector('coldplate-lab')?.state.inputs?.count === 77),
  ],
  [
    'lesson.html',
    (page) => page.waitForFunction(() => document.querySelector('coldplate-lab')?.state.inputs?.count === 77),
  ],
  [
    'sheet.html',
    (page) =>
      page
        .locator('coldplate-sheet')
        .getByText(/\b77\b/)
        .first()
        .waitFor(),
  ],
  [
    'teach.html',
    (page) => page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"count":77'))),
  ],
]) {
  test(`${path} gives a link's values after a failed download and Try again`, async (context) => {
    const before = (tab) => tab.route('**/*.wasm', (route) => route.abort());
    const page = await open(context, `${path}#lab=power&count=77`, { before });
    const said = await page.textContent('.link-notice p');
    assert.equal(said, 'Coldplate could not load a file that it needs. The connection may be down.');
    await page.unroute('**/*.wasm');
    await press(page, 'Try again');
    await shown(page);
    assert.equal(await page.locator('.link-notice p:visible').count(), 0);
  });
}
