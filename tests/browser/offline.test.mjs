import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { load } from 'coldplate';
import { unzipSync } from 'fflate';
import { downloaded, fromMenu, open, property, serve, settle, siteHandler, sweep } from './support.mjs';

const cp = await load();
const folder = mkdtempSync(join(tmpdir(), 'coldplate-'));
after(() => rmSync(folder, { recursive: true }));
const oneFile = pathToFileURL(resolve('dist/coldplate-offline.html')).href;
const mark = (page, status) => page.waitForSelector(`.offline-mark[data-status="${status}"]`);
const servers = (page) => page.$eval('coldplate-lab', (lab) => lab.ready.then(() => lab.result.outputs.draw_kw.value));

/** The site under a sub-path. `intercept` may answer a request in its place. */
async function publish(context, intercept = () => false) {
  const files = siteHandler('dist/site');
  const server = await serve((request, response) => {
    request.url = request.url.replace('/museum', '');
    if (!intercept(request.url, response)) files(request, response);
  });
  context.after(server.close);
  return { ...server, root: `${server.address}museum/` };
}

test(
  'after one visit to the home page, every exhibit and lab works with the server stopped',
  sweep,
  async (context) => {
    const { root, close } = await publish(context);
    const page = await open(context, root, { serviceWorkers: 'allow' });
    await mark(page, 'ready');
    close();
    for (const { id } of cp.exhibits()) {
      await page.goto(`${root}exhibits/${id}.html?utm_source=chat`);
      await page.locator('coldplate-exhibit').scrollIntoViewIfNeeded();
      await page.waitForSelector('coldplate-exhibit [data-mode="live"]');
    }
    for (const { id } of cp.labs()) {
      await page.goto(`${root}labs/${id}.html`);
      await settle(page);
      assert.deepEqual(await property(page, 'coldplate-lab', 'result'), cp.evaluate(id));
    }
    await mark(page, 'ready');
    await page.getByRole('link', { name: /class set/ }).click();
    await page.waitForSelector('.sheet.key');

    // As Safari does after a week.
    await page.evaluate(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      await cache.delete((await cache.keys()).find(({ url }) => url.includes('rack.webp')));
    });
    await page.reload();
    await mark(page, 'failed');
  },
);

/** A copy on the Home Screen, whose server can be stopped. */
async function installed(context, intercept) {
  const server = await publish(context, intercept);
  const before = (tab) => tab.addInitScript(() => Object.assign(navigator, { standalone: true }));
  const page = await open(context, `${server.root}teach.html`, { serviceWorkers: 'allow', before });
  await mark(page, 'ready');
  return { ...server, page };
}

/** With the server stopped, the address of each ready-made sheet shows the sheet that the server would have sent. */
async function compareSheets(context, names) {
  const { page, root, close } = await installed(context);
  close();
  for (const [index, name] of names.entries()) {
    await page.goto(`${root}sheets/${name}.${index % 2 ? 'html' : 'pdf'}`, { waitUntil: 'commit' });
    await page.waitForSelector('coldplate-sheet .sheet.key');
    const [made, ready] = await page.$eval(
      'coldplate-sheet',
      ({ shadowRoot }, source) =>
        [shadowRoot, new DOMParser().parseFromString(source, 'text/html')].map((from) =>
          [...from.querySelectorAll('.sheet :is(h1, li, td)')].map(({ textContent }) => textContent),
        ),
      readFileSync(`dist/site/sheets/${name}.html`, 'utf8'),
    );
    assert.ok(ready.length > 5, name);
    assert.deepEqual(made, ready, name);
  }
}

test('offline, a ready-made sheet is made on the device', (context) =>
  compareSheets(context, ['module-young', 'power-college', 'how-many-gpus']));

test('offline, so is every other', sweep, (context) =>
  compareSheets(context, [
    ...[...cp.exhibits(), ...cp.labs()].flatMap(({ id }) => [`${id}-young`, id, `${id}-college`]),
    ...cp.lessons().map(({ id }) => id),
  ]),
);

test(
  'an installed copy has a way back from every page and sheet, and saves lessons offline',
  sweep,
  async (context) => {
    let silent = false;
    const { page, root, close } = await installed(context, () => silent);
    const back = () => page.getByRole('link', { name: 'Back to the museum' }).click();
    // As a build with PDFs has it.
    await page.$eval('a[aria-label^="Sheet: How many"]', (link) =>
      link.setAttribute('href', 'sheets/how-many-gpus.pdf'),
    );
    await page.getByRole('link', { name: /^Sheet: How many/ }).click();
    await page.waitForURL(/how-many-gpus.html$/);
    await page.evaluate(() => Object.assign(window, { print: () => Object.assign(document, { title: 'Printed' }) }));
    await page.getByRole('button', { name: 'Print' }).click();
    assert.equal(await page.title(), 'Printed');
    await back();
    await page.waitForURL(/teach.html/);
    // A lab is quicker to draw than the hall.
    const kiosk = () =>
      page.$eval('a[href="kiosk.html"]', (link) => Object.assign(link, { hash: 'lab=power' }).click());
    await kiosk();
    await back();
    await page.waitForURL(/teach.html/);
    await kiosk();
    await page.getByRole('button', { name: 'Lock for visitors' }).click();
    assert.equal(await page.getByRole('link').count(), 0);

    // As wifi that drops packets.
    silent = true;
    await page.goto(`${root}lessons/how-many-gpus.pdf`, { waitUntil: 'commit' });
    await page.getByRole('heading', { name: 'Timing' }).waitFor();
    close();
    await back();
    await page.getByRole('link', { name: /Adapt: How many/ }).click();
    await page.getByRole('button', { name: 'Share', exact: true }).first().click();
    const zip = await downloaded(page, () => page.getByRole('button', { name: 'Save as a SCORM package' }).click());
    assert.ok(zip.length < 2e6, `${zip.length}`);
    writeFileSync(join(folder, 'unzipped.html'), unzipSync(zip)['index.html']);
    const student = await open(context, pathToFileURL(join(folder, 'unzipped.html')).href, { offline: true });
    assert.equal(await student.textContent('.lesson h1'), 'How many GPUs does it take?');
    // The installed copy has put this file together, and each piece must be in its own place.
    const held = (text) =>
      [...`${text}`.matchAll(/"(H4sI[\w+/=]+)"/g)].map(([, piece]) => gunzipSync(Buffer.from(piece, 'base64')));
    const [made, built] = [join(folder, 'unzipped.html'), 'dist/coldplate-offline.html'].map((path) =>
      held(readFileSync(path)),
    );
    assert.ok(built.length >= 10 && built.every((piece, index) => piece.equals(made[index])));
    await student.close();

    await page.goto(`${root}leson.html`, { waitUntil: 'commit' });
    await page.waitForURL(`${root}index.html`, { waitUntil: 'commit' });
  },
);

test("a first visit fetches all of a lesson's binaries before it starts to install", async (context) => {
  const asked = [];
  const { root } = await publish(context, (url) => void asked.push(url));
  const page = await open(context, `${root}lesson.html#v=1&ready=how-many-gpus`, { serviceWorkers: 'allow' });
  await page.waitForSelector('.offline-mark[data-status]');
  const before = asked.slice(0, asked.indexOf('/sw.js'));
  for (const name of ['core', 'stage', 'machines']) assert.ok(before.includes(`/coldplate-${name}.wasm`), `${before}`);
});

test('an interrupted update leaves the old version whole, and a finished one replaces it', async (context) => {
  let phase = 'old';
  let broken;
  const interrupted = new Promise((resolve) => {
    broken = resolve;
  });
  const changed = ['catalogue.html', 'teach.html'];
  const { root, close } = await publish(context, (url, response) => {
    const name = url.slice(1);
    if (phase === 'old' || ![...changed, 'sw.js'].includes(name)) return false;
    if (name === 'teach.html' && phase === 'failing') return broken(response.destroy()) ?? true;
    const text = readFileSync(`dist/site/${name}`, 'utf8');
    const worker = text.replace(/("url":"(catalogue|teach).html","revision":")/g, '$1new');
    response.writeHead(200, { 'content-type': name === 'sw.js' ? 'text/javascript' : 'text/html' });
    return response.end(
      name === 'sw.js' ? worker : text.replace('<h1>', '<h1>New: ').replace('data-revision="', '$&new'),
    );
  });
  const page = await open(context, `${root}catalogue.html`, { serviceWorkers: 'allow' });
  await mark(page, 'ready');
  await page.evaluate(async () => (await caches.keys()).map((name) => caches.delete(name)));
  await page.reload();
  await mark(page, 'ready');

  phase = 'failing';
  await page.reload();
  await interrupted;
  await page.waitForFunction(async () => !(await navigator.serviceWorker.ready).installing);
  await page.context().setOffline(true);
  await page.reload();
  await mark(page, 'ready');
  assert.equal(await page.textContent('h1'), 'The catalogue');
  await page.goto(`${root}labs/fill-rack.html`);
  assert.equal(await servers(page), 43.3);

  phase = 'new';
  await page.context().setOffline(false);
  await page.goto(`${root}catalogue.html`);
  await page.getByRole('button', { name: 'Update now' }).click();
  await page.getByText('New: The catalogue').waitFor();
  close();
  await page.goto(`${root}teach.html`);
  assert.match(await page.textContent('h1'), /^New: /);
});

test('a first visit that gets a wrong page is not called ready, and mends itself', async (context) => {
  let wrong = true;
  const { root } = await publish(
    context,
    (url, response) => wrong && url === '/check.html' && response.end('<h1>Not found</h1>'),
  );
  const page = await open(context, `${root}lesson.html`, { serviceWorkers: 'allow' });
  await mark(page, 'failed');
  wrong = false;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await mark(page, 'ready');
});

test('the one file is the whole museum, from file:// with no network, and saves a lesson as another', async (context) => {
  const requests = [];
  const before = (tab) =>
    tab.on('request', (request) => !/^(data|blob):/.test(request.url()) && requests.push(request.url()));
  const page = await open(context, oneFile, { offline: true, before });
  await page.waitForSelector('coldplate-story [data-mode="live"]');
  await page.getByRole('link', { name: 'Fill a rack' }).click();
  await page.fill('[name="servers"]', '2');
  await page.keyboard.press('Enter');
  await page.waitForURL(/#labs\/fill-rack.html#v=1&lab=fill-rack&servers=2/);
  await page.reload();
  await page.waitForSelector('body[data-shown]');
  assert.equal(await servers(page), 22.9);
  await page.getByRole('link', { name: 'Printable page' }).first().click();
  assert.match(await page.textContent('.sheet header'), /Ages 8 to 11.*Code/s);
  assert.equal(await page.locator('.qr').count(), 0);

  await fromMenu(page, 'Teach');
  await page.getByRole('link', { name: /Adapt: How many/ }).click();
  await page.getByLabel('Title').fill('</script></noscript> $& mine');
  await page.getByRole('button', { name: 'Share' }).click();
  const saved = await downloaded(page, () => page.getByRole('button', { name: 'Save as one offline page' }).click());
  assert.ok(saved.length <= 3e6);
  assert.deepEqual([...new Set(requests.map((url) => url.split('#')[0]))], [oneFile]);
  writeFileSync(join(folder, 'lesson.html'), saved);
  for (const javaScriptEnabled of [true, false]) {
    const student = await open(context, pathToFileURL(join(folder, 'lesson.html')).href, {
      offline: true,
      javaScriptEnabled,
    });
    assert.equal(
      await student.getByRole('heading', { level: 1 }).first().textContent(),
      '</script></noscript> $& mine',
    );
    if (!javaScriptEnabled) continue;
    for (const name of ['Catalogue', 'Your lesson']) await fromMenu(student, name);
    await student.locator('.lesson coldplate-lab').nth(2).waitFor();
  }
});

test('the one file reads a model’s file, and shows each chart that it holds once', async (context) => {
  const page = await open(context, oneFile, { offline: true });
  const drawn = await page.$$eval('.cards.labs .chart svg', (all) => all.map((chart) => chart.getBBox().width));
  assert.equal(drawn.filter((width) => width > 300).length, cp.labs().length);
  await page.evaluate(() => Object.assign(location, { hash: 'labs/gpu-memory.html' }));
  await page.setInputFiles('.model input[type=file]', 'tests/data/headers/llama-3.1-8b.gguf');
  await page.waitForURL(/model=shape2_/);
  assert.equal((await property(page, 'coldplate-lab', 'state')).inputs.params_b, 8.030261248);
});

test('with scripts off the one file still teaches, and says how to get the rest', async (context) => {
  const page = await open(context, oneFile, { offline: true, javaScriptEnabled: false });
  assert.match(await page.getAttribute('.cited a', 'href'), /^https:/);
  const text = await page.innerText('body');
  for (const words of [
    'Add to Home Screen',
    'classroom server',
    '168 GB',
    ...cp.exhibits().flatMap(({ parts }) => parts[0].description),
  ])
    assert.ok(text.includes(words), words);
  await page.getByRole('link', { name: 'Fill a rack' }).first().click();
  const { y } = await page.getByRole('heading', { name: 'Fill a rack', level: 1 }).boundingBox();
  assert.ok(y > 0 && y < 300, `${y}`);
});
