// A fifth language, added as docs/languages.md says.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { test } from 'node:test';
import { scratch } from '../package/scratch.mjs';

const { folder, write } = scratch();
// This bundles the check, which is then run where the folders can be changed.
spawnSync('scripts/languages', ['--check', 'es']);
cpSync('assets/catalogue', `${folder}/assets/catalogue`, { recursive: true });
for (const id of ['en', 'fr']) cpSync('assets/strings/en', `${folder}/assets/strings/${id}`, { recursive: true });

function check(...options) {
  const run = spawnSync('node', [resolve('build/scripts/check.mjs'), 'fr', ...options], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { status: run.status, lines: `${run.stdout}${run.stderr}`.trim().split('\n') };
}
const read = (path) => JSON.parse(readFileSync(`${folder}/${path}`, 'utf8'));
function edit(id, changes) {
  const path = `assets/strings/${id}/widget.json`;
  write(
    path,
    `\ufeff${JSON.stringify({ ...JSON.parse(readFileSync(`${folder}/${path}`, 'utf8').replace('\ufeff', '')), ...changes })}`,
  );
}

test('a copy of the English passes, and each kind of fault is named by its key', () => {
  assert.equal(check().status, 0);
  edit('fr', { view: '', view_named: 'Vue : {nom}', no_such_exhibit: 'Rien', not_one_of: '{field', ouvrir: 'Ouvrir' });
  const { status, lines } = check();
  assert.equal(status, 1);
  assert.deepEqual(
    lines.slice(0, -1).map((line) => line.replace(/ \(.*/, '')),
    [
      'fr: widget.not_one_of is not a message of arguments and plurals, with no #',
      'fr: widget.no_such_exhibit lacks {id}',
      'fr: widget.view is missing',
      'fr: widget.view_named has {nom}, which the English has not',
      'fr: widget.ouvrir is not a key of the English',
    ],
  );
  cpSync('assets/strings/en/widget.json', `${folder}/assets/strings/fr/widget.json`);
});

test('a text whose English has changed is stale, and is left out until it is translated again or accepted', () => {
  edit('fr', { close: 'Fermer', play: 'Lecture', pause: 'En pause' });
  assert.equal(check().status, 0);
  edit('en', { close: 'Go back', play: 'Start' });
  const packed = () => {
    const { lines } = check('--words', 'fr.json');
    const { fr } = read('fr.json');
    return [lines.length - 1, ...['close', 'play', 'pause'].map((key) => fr[`widget.${key}`])];
  };
  assert.equal(check().lines[0], 'fr: widget.close is stale: its English is now “Go back”');
  assert.deepEqual(packed(), [2, undefined, undefined, 'En pause']);
  edit('fr', { close: 'Retour' });
  assert.equal(check('--accept', 'widget.play').status, 0);
  assert.deepEqual(packed(), [0, 'Retour', 'Lecture', 'En pause']);
});

test('a file that is not JSON is named', () => {
  write('assets/strings/fr/widget.json', '{"close": "Fermer",}');
  assert.match(check().lines[0], /^error: assets\/strings\/fr\/widget\.json: /);
});
