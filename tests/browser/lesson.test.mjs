// A teacher's and a student's day, on plain http under a made-up host name and a sub-path.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { after, test } from 'node:test';
import { load } from 'coldplate';
import {
  browser,
  downloaded,
  fromMenu,
  open,
  property,
  readQr,
  schoolHost,
  serve,
  settle,
  siteHandler,
  sweep,
  unfold,
} from './support.mjs';

const cp = await load();
const files = siteHandler('dist/site');
const server = await serve((request, response) => {
  if (!request.url.startsWith('/year-9/ai/')) return response.writeHead(404).end();
  files(Object.assign(request, { url: request.url.slice('/year-9/ai'.length) }), response);
});
after(server.close);
const school = `${server.address.replace('127.0.0.1', schoolHost)}year-9/ai/`;
const nasty = '<img src=x onerror="document.title=1"> & "é" 100%';
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const choose = (page, buffer) =>
  page.setInputFiles('main input[type="file"] >> nth=0', { name: 'lesson.json', mimeType: 'application/json', buffer });

async function statesOf(page, count) {
  const widgets = page.locator('.lesson :is(coldplate-lab, coldplate-exhibit)');
  await widgets.nth(count - 1).waitFor();
  return widgets.evaluateAll((all) => Promise.all(all.map((widget) => widget.ready.then(() => widget.state))));
}

async function pagesOf(context, html, format) {
  const page = await browser.newPage();
  context.after(() => page.close());
  await page.setContent(html);
  return (
    execFileSync('pdftotext', ['-', '-'], { input: await page.pdf({ format }), encoding: 'utf8' }).split('\f').length -
    1
  );
}

test("a lesson's printed QR code opens the same set-up in a fresh profile", sweep, async (context) => {
  const teacher = await open(context, `${school}teach.html`);
  assert.equal(await teacher.evaluate('isSecureContext'), false);
  await teacher.getByLabel('Title').fill(nasty);
  await teacher.getByLabel('Level').selectOption('young');
  await teacher.getByLabel('Exhibit or lab').selectOption('lab=gpu-memory');
  await press(teacher, 'Add step');
  await teacher.fill('[name="params_b"]', '9,5');
  await teacher.keyboard.press('Enter');
  await teacher.getByText('Lock or hide inputs').click();
  await teacher.locator('.access select').nth(2).selectOption('locked');
  await teacher.locator('.access select').nth(3).selectOption('hide');
  await press(teacher, 'Add a question of your own');
  await teacher.getByLabel('Your question').fill(nasty);
  await teacher.getByLabel('Answer', { exact: true }).fill('19 GB');
  await teacher.getByLabel('Exhibit or lab').selectOption('exhibit=module');
  await press(teacher, 'Add step');
  await settle(teacher);
  await unfold(teacher, 'menu');
  await teacher.locator('[data-id="xray"]').press('Enter');
  await teacher.locator('.variants button').nth(1).click();
  await press(teacher, 'Up: step 2');

  await teacher.reload();
  await press(teacher, 'Preview');
  const previewed = await statesOf(teacher, 2);
  await press(teacher, 'Print');
  await teacher.$eval('coldplate-sheet', (sheet) => sheet.print());
  const printed = await teacher.$eval('.printer', (frame) => frame.contentDocument.documentElement.outerHTML);
  const paper = await open(context, `${school}licences.txt`, { javaScriptEnabled: false });
  await paper.goto(`${school}sheets/power.html`);
  await paper.setContent(printed);
  const scan = execFileSync('pdftoppm', ['-png', '-gray', '-r', '150', '-singlefile', '-H', '500', '-'], {
    input: await paper.pdf({ format: 'Letter' }),
  });
  const link = readQr(scan);
  assert.ok(link?.startsWith(`${school}lesson.html#v=2&`), link);

  const student = await open(context, link);
  const [module, lab] = await statesOf(student, 2);
  assert.deepEqual([module, lab], previewed);
  assert.deepEqual(
    [module.variant, module.view, lab.inputs.params_b, lab.locked, lab.hide],
    ['pcie', 'xray', 9.5, ['bits'], ['gpu_memory_gb']],
  );
  assert.equal(await student.textContent('.lesson h1'), nasty);
  assert.match(await student.textContent('.lesson .kicker'), /Ages 8 to 11/);
  await student.getByLabel(nasty).fill('19');
  await student.keyboard.press('Enter');
  assert.match(await student.textContent('.feedback[data-verdict="right"]'), /19 GB/);
  assert.equal(await student.locator('main img').count(), 0);
});

test("a widget's QR code, short code, snippet and file all give its set-up", async (context) => {
  const page = await open(context, `${school}labs/fill-rack.html#lab=fill-rack&servers=5&locked=rack`, {
    viewport: { width: 800, height: 600 },
  });
  await page.waitForSelector('body[data-shown]');
  const state = await property(page, 'coldplate-lab', 'state');
  await unfold(page, 'share');
  await press(page, 'Copy link');
  assert.equal(await page.textContent('.sharing [role="status"]'), 'The link has been copied.');
  await press(page, 'Fill the screen');
  assert.ok((await page.locator('.projector .qr').boundingBox()).height > 450);
  assert.equal(readQr(await page.screenshot()), school + cp.toLink(state));
  await page.keyboard.press('Escape');
  const file = await downloaded(page, () => press(page, 'Save as a file'));
  const [code, snippet] = [await page.textContent('.short-code'), await page.inputValue('[name="snippet"]')];

  const other = await open(context, `${school}lesson.html`);
  await choose(other, file);
  await statesOf(other, 1);
  await other.reload();
  assert.deepEqual(await statesOf(other, 1), [state]);
  await fromMenu(other, 'Open a code');
  await other.getByLabel('Short code or link').fill(`${code}2`);
  await press(other, 'Open');
  await other.locator('.code-box .link-notice', { hasText: /has a mistake/ }).waitFor();
  await other.getByLabel('Short code or link').fill(code.toLowerCase());
  await other.keyboard.press('Enter');
  await other.waitForSelector('body[data-shown]');
  assert.deepEqual(await property(other, 'coldplate-lab', 'state'), state);
  await other.setContent(snippet);
  const framed = other.frameLocator('iframe').locator('coldplate-lab');
  assert.deepEqual(await framed.evaluate((lab) => lab.ready.then(() => lab.state)), state);
});

test('answers are checked, survive a reload, can be handed in, and go with a new class', async (context) => {
  const page = await open(context, `${school}lesson.html#lab=gpu-memory&params_b=13&bits=8&locked=gpu_memory_gb`);
  const weights = page.locator('.form .number').first();
  await page.getByLabel('Name').fill('Table 4');
  assert.doesNotMatch(await weights.textContent(), /13 GB/);
  await weights.locator('input').fill('26');
  await weights.getByRole('button').click();
  assert.match(await weights.locator('.feedback').textContent(), /Not quite.*13 GB.*→/);
  await weights.locator('input').fill('13,0 gb');
  await page.getByLabel(/^Predict/).fill(nasty);
  await page.reload();
  assert.equal(await weights.locator('input').inputValue(), '13,0 gb');
  const saved = `${await downloaded(page, () => press(page, 'Save my answers'))}`;
  for (const text of [
    'Name: Table 4',
    '13,0 gb (right) (first try: 26)',
    nasty,
    '1 of 5 questions answered. Of the 3 that can be checked here, 0 were right',
  ])
    assert.ok(saved.includes(text), text);
  // A browser with no window never finishes its own print dialog.
  await page.evaluate(() => Object.assign(window, { print: () => Object.assign(window, { printed: true }) }) && 0);
  await press(page, 'Print my answers');
  assert.ok(await page.evaluate('printed'));
  assert.match(
    execFileSync('pdftotext', ['-', '-'], { input: await page.pdf(), encoding: 'utf8' }),
    /^How many GPUs.*Table 4.*13,0 gb/s,
  );

  await press(page, 'New class');
  await press(page, 'Undo');
  assert.equal(await page.getByLabel('Name').inputValue(), 'Table 4');
  await press(page, 'New class');
  assert.equal(await weights.locator('input').inputValue(), '');
  assert.equal(await page.getByLabel('Name').inputValue(), '');
});

test('full or blocked storage gives a notice, and the work goes on', async (context) => {
  const fill = () => {
    for (let size = 1 << 22; size >= 1; size >>= 1) {
      try {
        localStorage.filler = (localStorage.filler ?? '') + 'x'.repeat(size);
      } catch {}
    }
  };
  const block = () => Object.defineProperty(window, 'localStorage', { get: () => [].reduce() });
  for (const spoil of [fill, block]) {
    const page = await open(context, `${school}teach.html`, { before: (tab) => tab.addInitScript(spoil) });
    await page.getByLabel('Title').fill('Mine');
    await page
      .getByRole('alert')
      .getByText(`storage is ${spoil === fill ? 'full' : 'blocked'}`)
      .waitFor();
    await page.goto(`${school}lesson.html#lab=power`);
    await page.locator('.form .number input').first().fill('1');
    await page.getByRole('alert').getByText('full or blocked').waitFor();
    assert.match(await page.textContent('.tally'), /^1 of/);
  }
});

test(
  'sheets with a QR code fit two pages of Letter and of A4, whatever the subject or lesson',
  sweep,
  async (context) => {
    const question = { prompt: 'Why do you think so? '.repeat(6), answer: 'Because.' };
    const stepsOf = (count) =>
      cp
        .labs()
        .slice(0, count)
        .map(({ id }) => ({ setup: { lab: id }, note: 'Look closely. '.repeat(5), questions: [question] }));
    const subjects = [...cp.exhibits().map(({ id }) => ({ exhibit: id })), ...cp.labs().map(({ id }) => ({ lab: id }))];
    const options = [
      ...subjects.flatMap((subject) => ['young', 'school', 'college'].map((level) => ({ ...subject, level }))),
      ...[1, 2, 3, 4, 5].map((count) => ({ lesson: { level: 'college', steps: stepsOf(count) } })),
    ].flatMap((each) => [1, 2].map((version) => ({ ...each, version })));
    const sheets = options.map((each) => cp.sheet({ ...each, base: school }));
    const page = await open(context, `${school}sheets/power.html`);
    for (const [index, sheet] of sheets.entries()) {
      await page.evaluate(
        (html) => Object.assign(document.body, { innerHTML: html }) && document.fonts.ready,
        sheet.split('<body>')[1],
      );
      const text = execFileSync('pdftotext', ['-', '-'], {
        input: await page.pdf({ format: 'Letter' }),
        encoding: 'utf8',
      });
      assert.ok(text.split('\f').length - 1 <= 2, JSON.stringify(options[index]).slice(0, 200));
    }
    for (const format of ['A4', 'Letter']) {
      for (const { lesson } of cp.lessons())
        assert.equal(
          await pagesOf(context, cp.sheet({ lesson, version: 2, copies: 4, base: school }), format),
          8,
          `${lesson.title} ${format}`,
        );
    }
    assert.ok(cp.questions({ lesson: { steps: stepsOf(11) } }).overflows);
  },
);
