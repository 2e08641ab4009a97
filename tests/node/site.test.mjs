import assert from 'node:assert/strict';
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { load } from 'coldplate';
import jsQR from 'jsqr';

const cp = await load();
const read = (path) => readFileSync(join('dist/site', path), 'utf8');
const pages = readdirSync('dist/site', { recursive: true }).filter((name) => name.endsWith('.html'));

test('every address in every page is relative, and leads to a file', () => {
  assert.ok(pages.length > 20);
  for (const page of pages) {
    // The one-file museum holds its pictures and its script.
    const whole = read(page).replace(/<script>.*<\/script>| (href|src)="data:/gs, '');
    // The catalogue links to its sources, which are fetched only if they are followed.
    const markup = /^(\w\w\/)?(catalogue|coldplate-offline)\.html$/.test(page)
      ? whole.replace(/<a href="https:/g, '')
      : whole;
    for (const [, address] of markup.matchAll(/ (?:href|src)="([^"#]+)/g)) {
      assert.doesNotMatch(address, /^([a-z]+:|\/)/, page);
      assert.ok(existsSync(join('dist/site', dirname(page), address)), `${page} names ${address}`);
    }
  }
});

test("an exhibit's page has every section, and its results, in the HTML", () => {
  const headings = [
    'How big?',
    'What it is',
    'Why AI needs it',
    'Big idea',
    'Swap it',
    'Talk about it',
    'Question sheet',
    'stylised',
  ];
  for (const { id, parts } of cp.exhibits()) {
    const page = read(`exhibits/${id}.html`);
    for (const text of [...headings, ...parts.map(({ name }) => name)])
      assert.ok(page.includes(text), `${id}: ${text}`);
  }
  assert.match(read('exhibits/server.html'), /168 GB.*1\.1 TB/s);
});

test('every sheet is a PDF with real text: two sides at most, and then its key', () => {
  for (const { id } of [...cp.exhibits(), ...cp.labs(), ...cp.stories()]) {
    for (const name of [`${id}-young`, id, `${id}-college`]) {
      const sides = execFileSync('pdftotext', [`dist/site/sheets/${name}.pdf`, '-'], { encoding: 'utf8' }).split('\f');
      const key = sides.findIndex((side) => side.replace(/\s/g, '').includes('ANSWERKEY'));
      assert.ok(key === 1 || key === 2, `the key of ${name} starts on side ${key + 1}`);
      assert.match(sides.slice(0, key).join(''), /Work it out/);
    }
  }
});

test('the offline install is at most 4 MB, from a host that compresses', () => {
  const saved = JSON.parse(/^const COLDPLATE_FILES=(.*);$/m.exec(read('sw.js'))[1]).map(({ url }) => url);
  for (const name of ['index.html', 'coldplate-core.wasm']) assert.ok(saved.includes(name), name);
  const bytes = ['sw.js', ...saved].reduce((sum, name) => sum + gzipSync(readFileSync(`dist/site/${name}`)).length, 0);
  assert.ok(bytes <= 4e6, `${bytes}`);
});

test('every page leads back to the museum, but for those that are made for a frame or a gallery', () => {
  for (const page of pages.filter((name) => !/^(\w\w\/)?(embed\.|kiosk\.|example-)/.test(name)))
    assert.match(read(page), /<a class="brand" href|<nav class="way-back"[^>]*><a href/, page);
});

test('coldplate serve prints its address and serves only the site', async (context) => {
  const server = spawn('node', ['dist/package/cli.js', 'serve'], { env: { ...process.env, PORT: '0' } });
  context.after(() => server.kill());
  const [address] = String(await once(server.stdout, 'data')).match(/http:\/\/127\.0\.0\.1:\d+\//);
  assert.match(await (await fetch(address)).text(), /<coldplate-story/);
  assert.equal((await fetch(`${address}..%2fpackage/cli.js`)).status, 404);

  const refusal = (PORT) =>
    spawnSync('node', ['dist/package/cli.js', 'serve'], { env: { ...process.env, PORT }, encoding: 'utf8' });
  assert.match(refusal('eighty').stderr, /PORT must be.*eighty/);
  assert.match(refusal(new URL(address).port).stderr, /set PORT to another/);
});

test('coldplate serve --host prints a QR code of its address', async (context) => {
  // One address of loopback stands in for the classroom's network.
  const server = spawn('node', ['dist/package/cli.js', 'serve', '--host', '127.0.0.1', '--port', '0']);
  context.after(() => server.kill());
  let printed = '';
  while (!printed.includes('firewall')) printed += await once(server.stdout, 'data');
  const [, address] = /same network can open (\S+)/.exec(printed);
  const rows = printed
    .match(/^[█▀▄ ]{20,}$/gm)
    .flatMap((line) => ['█▀', '█▄'].map((lit) => [...line].map((block) => lit.includes(block))));
  const [width, height] = [4 * rows[0].length, 4 * rows.length];
  const picture = Uint8ClampedArray.from(
    { length: 4 * width * height },
    (_, at) => 255 * rows[Math.floor(at / 16 / width)][((at >> 2) % width) >> 2],
  );
  assert.equal(jsQR(picture, width, height).data, address);
  assert.equal((await fetch(`${address}lesson.html`)).status, 200);
  assert.equal((await fetch(address, { method: 'PUT' })).status, 405);
  for (const path of ['%2e%2e/package/cli.js', '..%5cpackage%5ccli.js', '%00', '%'])
    assert.equal((await fetch(address + path)).status, 404);
});
