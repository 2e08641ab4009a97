import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { load } from 'coldplate';
import { IntlMessageFormat } from 'intl-messageformat';
import { scratch } from '../package/scratch.mjs';

const cp = await load();
const { folder, write } = scratch();
const all = JSON.parse(readFileSync('dist/site/coldplate-en-all.json', 'utf8'));
const textsIn = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry).flatMap(textsIn));
const binaries = readdirSync('dist/site').filter((name) => name.endsWith('.wasm'));
const stringsOf = (name) => readFileSync(`dist/site/${name}`, 'utf8');

test('no binary holds a phrase of the strings', () => {
  // The catalogue's names are data in the binaries, and are here only to be translated.
  const phrases = new Set(
    textsIn({ ...all, names: {} }).flatMap((text) => text.match(/\b[a-z]+ [a-z]+ [a-z]+\b/g) ?? []),
  );
  assert.ok(phrases.size > 5000 && binaries.length === 25);
  for (const name of binaries) {
    const held =
      stringsOf(name)
        .match(/[a-z]+( [a-z]+){2,}/g)
        ?.join('\n') ?? '';
    assert.deepEqual(
      [...phrases].filter((phrase) => held.includes(phrase)),
      [],
      name,
    );
  }
});

test('the build stops at a message that is not ICU, and names it', () => {
  mkdirSync(`${folder}/assets/strings/en/labs`, { recursive: true });
  write('assets/strings/en/labs/power.json', JSON.stringify({ steps: { heat: 'It makes {watts of heat.' } }));
  const { status, stderr } = spawnSync('node', [resolve('build/scripts/prepare-assets.mjs')], {
    cwd: folder,
    encoding: 'utf8',
  });
  assert.equal(status, 1);
  assert.match(stderr, /^labs\/power\.steps\.heat is not an ICU message/);
});

test('English uses only what the native library can word: arguments and plurals', () => {
  const [literal, argument, plural] = [0, 1, 6];
  const check = (parts, text) => {
    for (const { type, options = {}, offset = 0 } of parts) {
      assert.ok([literal, argument, plural].includes(type) && offset === 0, text);
      for (const [name, { value }] of Object.entries(options)) {
        assert.match(name, /^(one|other)$/, text);
        check(value, text);
      }
    }
  };
  for (const text of textsIn(all))
    check(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst(), text);
});

test('one of anything is singular', () => {
  const texts = (inputs) => textsIn(cp.evaluate('gpu-memory', inputs).steps).join(' ');
  assert.match(texts({ params_b: 1 }), /\b1 GPU\b/);
  assert.doesNotMatch(texts({ params_b: 1 }), /\b1 GPUs\b/);
  // 16 GB of weights and a little cache, read at 16.2 GB/s.
  const slow = cp.evaluate('serving', {
    accelerator: 'custom',
    params_b: 8,
    bits: 16,
    custom_bandwidth_gb_s: 16.2,
    users: 1,
  });
  assert.equal(slow.outputs.ceiling_tokens_per_s.text, '1 token/s');
});

test('the catalogue has the notes and sources that the binaries leave out', () => {
  const rows = cp.catalogue().find(({ id }) => id === 'accelerators').rows;
  for (const { id, note = '', sources = ['None'] } of JSON.parse(
    readFileSync('assets/catalogue/accelerators.json', 'utf8'),
  )) {
    const row = rows.find((each) => each.id === id);
    assert.deepEqual(row.sources, sources, id);
    assert.ok(row.note.startsWith(note), id);
  }
});
