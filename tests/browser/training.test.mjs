// The labs and the story of training, as a visitor uses them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { load } from 'coldplate';
import { assign, click, difference, open, pixels, property, settle, sweep } from './support.mjs';

const cp = await load();
const [lab, story] = ['coldplate-lab', 'coldplate-story'];
const inputsOf = async (page) => (await property(page, lab, 'state')).inputs;

test('a visitor taps through the cuts, finds the best split, and has it again after a reload', async (context) => {
  const page = await open(context, 'labs/parallelism.html');
  await click(page, '[aria-label="Bring in slices, for a larger model"]');
  const sliced = await inputsOf(page);
  assert.deepEqual([sliced.params_b, sliced.tensor, sliced.pipeline], [13, 4, 1]);
  const { best_mfu: best } = (await property(page, lab, 'result')).outputs;
  await page.getByRole('button', { name: 'Find the best split' }).press('Enter');
  await page.getByText('the best split', { exact: true }).waitFor();
  await page.waitForURL(/zero_stage=3/);
  await page.reload();
  await page.waitForSelector('body[data-shown]');
  assert.equal((await property(page, lab, 'result')).outputs.mfu.value, best.value);
  assert.equal((await property(page, 'coldplate-exhibit', 'state')).count, 1024);
});

test('the hall takes the colours of the stages, and its count is the lab’s', async (context) => {
  const page = await open(
    context,
    '<coldplate-exhibit id="m" exhibit="cluster"></coldplate-exhibit><coldplate-lab lab="parallelism" for="m" inputs="gpus=256"></coldplate-lab>',
  );
  const staged = await pixels(page);
  await assign(page, lab, { inputs: { params_b: 1 } });
  assert.ok(difference(staged, await pixels(page)) > 0.002);
  await page.getByText(/^1 stage\./).waitFor();
  await assign(page, 'coldplate-exhibit', { count: 64 });
  assert.equal((await inputsOf(page)).gpus, 64);
});

test('one story gives way to the other, which ends on its receipt and leads to its lab', async (context) => {
  const page = await open(context, 'stories/one-step.html#params_b=13&gpus=512');
  await page.waitForSelector('body[data-shown]');
  await assign(page, story, { time: 1000 });
  const { receipt } = cp.story('one-step', { params_b: 13, gpus: 512 });
  assert.equal(await page.textContent('.slip li strong'), receipt.lines[0].amount);
  assert.equal(await page.locator('.lanes > div').count(), 1);
  assert.match(await page.getAttribute('.way-out', 'href'), /labs\/parallelism\.html#params_b=13&gpus=512$/);
  await assign(page, story, { story: 'one-question' });
  await page.getByRole('button', { name: 'Follow the question' }).waitFor();
  assert.ok(await page.locator('.timetable').isHidden());
});

test("a lesson's page fetches only its own subjects' words, and lacks none", sweep, async (context) => {
  for (const [version, { id }] of [1, 2].flatMap((each) => cp.lessons().map((lesson) => [each, lesson]))) {
    const fetched = [];
    const before = (tab) => tab.on('request', (request) => fetched.push(request.url()));
    const page = await open(context, `lesson.html#v=${version}&ready=${id}`, { before });
    await page.locator('.lesson .form li').first().waitFor();
    await settle(page);
    assert.doesNotMatch(await page.textContent('.lesson'), /\b[a-z_]+(\/[\w-]+)?\.[a-z_-]+\.[a-z_]/, id);
    assert.deepEqual(
      fetched.filter((address) => /-all\.json|extras/.test(address)),
      [],
    );
    await page.close();
  }
});
