import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'coldplate';
import { buildSync } from 'esbuild';
import { kept } from './kept.mjs';

const cp = await load();
const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
function script(name) {
  const options = { entryPoints: [`scripts/lib/names/${name}.ts`], bundle: true, platform: 'node', format: 'esm' };
  return import(
    `data:text/javascript,${encodeURIComponent(buildSync({ ...options, write: false }).outputFiles[0].text)}`
  );
}
const [{ grow }, { subjectsOf }] = await Promise.all([script('grow'), script('subjects')]);

const tables = { v1: read('assets/codes/v1.json'), added: read('assets/codes/added.json') };
const promised = read('tests/data/public-names.json');
const today = grow(subjectsOf(cp), tables, promised);

test('no public name, default or stop is lost, and the code tables have only been added to', () => {
  assert.deepEqual(today.lost, [], `These are lost or changed, so put them back:\n${today.lost.join('\n')}`);
  const digest = createHash('sha256').update(readFileSync('assets/codes/v1.json')).digest('hex');
  assert.equal(digest, kept('samples.json').codeTableSha256, 'Additions go in added.json, by scripts/names.');
  for (const link of promised.links) {
    const written = cp.toLink(cp.fromLink(link).setup).split('&');
    const fields = link.split('&');
    // A lab may have gained inputs since.
    assert.deepEqual(
      written.filter((field) => fields.includes(field)),
      fields,
    );
  }
});

test('every name and stop is listed, and has its code', () => {
  assert.deepEqual(today.unlisted, [], `These are new, so run scripts/names:\n${today.unlisted.join('\n')}`);
});

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const slider = (key, stops, assumption = false) => ({ key, stops, default: stops[0], assumption });
const menu = (key, ids) => ({ key, choices: ids.map((id) => ({ id })), default: ids[0], assumption: false });
const labOf = (inputs, outputs = { heat: 0 }) =>
  subjectsOf({
    labs: () => [{ id: 'kettle', inputs }],
    exhibits: () => [],
    stories: () => [],
    evaluate: () => ({ outputs }),
  });
const kettle = [menu('chip', ['a', 'b']), slider('cups', [1, 2]), slider('room', [20, 25], true)];

/** One run of the command after another, each of which must only append, and leave nothing for a second run. */
function runs(versions, v1 = { lists: {}, subjects: [] }) {
  let last = { added: [], names: {} };
  return versions.map((subjects) => {
    const next = grow(subjects, { v1, added: last.added }, last.names);
    assert.deepEqual(next.lost, []);
    assert.deepEqual(next.added.slice(0, last.added.length), last.added);
    assert.deepEqual(grow(subjects, { v1, added: next.added }, next.names), { ...next, unlisted: [] });
    const rows = next.added.slice(last.added.length);
    last = next;
    return { ...next, rows };
  });
}

test('a new lab gets one row, and each addition to it a row with only what is new', () => {
  const [, cups, room] = kettle;
  const more = [menu('chip', ['a', 'c', 'b']), slider('cups', [1, 1.5, 2]), room, slider('lid', [0, 1], true)];
  const [first, second] = runs([labOf(kettle), labOf(more, { heat: 0, steam: 0 })]);
  const places = [
    { key: 'chip', stops: ['a', 'b'], front: true },
    { key: 'cups', stops: cups.stops, front: true },
    { key: 'chip', access: true },
    { key: 'cups', access: true },
    { key: 'room', stops: [20, 25] },
    { key: 'room', access: true },
  ];
  assert.deepEqual(first.rows, [{ lab: 'kettle', places }]);
  assert.deepEqual(second.rows, [
    { lab: 'kettle', key: 'chip', stops: ['c'] },
    { lab: 'kettle', key: 'cups', stops: [1.5] },
    { lab: 'kettle', key: 'lid', stops: [0, 1] },
    { lab: 'kettle', key: 'lid', access: true },
  ]);
  assert.deepEqual(second.names.labs.kettle, {
    defaults: { chip: 'a', cups: 1, room: 20, lid: 0 },
    choices: { chip: 'a b c' },
    stops: { cups: '1 2 1.5', room: '20 25', lid: '0 1' },
    outputs: 'heat steam',
  });
  assert.deepEqual(second.unlisted.slice(0, 2), ['labs kettle defaults lid: 0', 'labs kettle choices chip: c']);
});

test('a name, a default or a row that has gone is reported as lost', () => {
  const [chip, cups, room] = kettle;
  const grown = labOf([chip, slider('cups', [1, 2, 3]), room]);
  const [{ added, names }, later] = runs([labOf(kettle), grown]);
  const lost = (subjects, rows = added, listed = names) =>
    grow(subjects, { v1: { lists: {}, subjects: [] }, added: rows }, listed).lost.join('; ');
  assert.equal(lost(labOf([menu('chip', ['a']), cups, room])), 'labs kettle choices chip: b');
  assert.equal(lost(labOf([chip, { ...cups, default: 2 }, room])), 'labs kettle defaults cups: 1');
  assert.equal(lost(labOf([chip, cups])), 'labs kettle defaults room: 20; labs kettle stops room: 20 25');
  assert.equal(lost(labOf(kettle, {})), 'labs kettle outputs: heat');
  assert.match(lost([]), /^labs kettle defaults chip: a;/);
  for (const rows of [added, [...added, { ...later.rows[0], stops: [4] }], later.added.toReversed()])
    assert.match(lost(grown, rows, later.names), /codeRows 2 kettle cups/);
});

test("an exhibit's new variants, parts, counts and tour stops are found", () => {
  const rack = cp.exhibits().find(({ id }) => id === 'rack');
  const rackOf = (changes, lastStep) => {
    const toLink = (setup) => cp.toLink(setup.tourStep > lastStep ? { ...setup, tourStep: 999 } : setup);
    return subjectsOf({ ...cp, toLink, labs: () => [], exhibits: () => [{ ...rack, ...changes }] });
  };
  const parts = ['servers', 'gpus', 'cpus', 'switches', 'links', 'power', 'power-feed', 'cooling', 'rails', 'cabinet'];
  const before = { variants: ['servers'], counts: [1, 4], parts: parts.map((id) => ({ id })) };
  const after = { variants: ['servers', 'nvl72'], counts: [1, 4, 5], parts: [...before.parts, { id: 'door' }] };
  const [first, second] = runs([rackOf(before, 0), rackOf(after, 1)]);
  const stops = Object.fromEntries(second.rows.map((row) => [row.key, row.stops]));
  assert.deepEqual([stops.variant, stops.part, stops.count, stops.tourStep], [['nvl72'], ['door'], [5], [1]]);
  const { camera } = cp.fromLink('#exhibit=rack&tour=1&tourStep=1').setup;
  assert.deepEqual(stops.camera[0], camera);
  assert.deepEqual(second.names.exhibits.rack.tours, { servers: '0 1', nvl72: '0 1' });
  const moved = rackOf({ ...before, parts: [{ id: 'door' }, ...before.parts] }, 0);
  assert.match(grow(moved, { ...tables, added: first.added }, first.names).lost[0], /^exhibits rack parts: servers/);
});

test('a third kind of subject gets rows and names of its own', () => {
  const controls = [{ key: 'words', stops: [10, 100], front: true, lockable: false }];
  const [{ rows, names }] = runs([[{ kind: 'story', id: 'one-answer', controls, names: { defaults: { words: 10 } } }]]);
  assert.deepEqual(rows, [{ story: 'one-answer', places: [{ key: 'words', stops: [10, 100], front: true }] }]);
  assert.deepEqual(names.stories, { 'one-answer': { defaults: { words: 10 } } });
});

test('a row takes the slots that its front controls need, and too many are refused', () => {
  // With the default, each of these is one digit in base 23, and a slot holds eight.
  const sliders = (count) => upTo(count).map((number) => slider(`s${number}`, upTo(22)));
  const assumed = slider('late', [1, 2, 3], true);
  const versions = [
    [...sliders(8), assumed],
    [...sliders(8), { ...assumed, assumption: false }],
  ];
  const [first, second] = runs(versions.map((inputs) => labOf(inputs)));
  assert.equal(first.rows[0].slots, undefined);
  assert.deepEqual(second.rows, [{ lab: 'kettle', key: 'late', stops: [1, 2, 3], front: true, slots: 3 }]);
  assert.equal(runs([labOf(sliders(9))])[0].rows[0].slots, 23);
  assert.throws(() => runs([labOf(sliders(11))]), /12167 slots.*kettle takes the most/);
});

test('there is room for 20 chips, 50 models, 30 labs and new inputs, added one at a time', () => {
  let subjects = subjectsOf(cp);
  let added = tables.added;
  const change = (edit) => {
    subjects = edit(subjects);
    ({ added } = grow(subjects, { ...tables, added }, {}));
  };
  const editControls = (edit) => change((all) => all.map((each) => ({ ...each, controls: edit(each) })));
  const offer = (beside, id) =>
    editControls(({ controls }) =>
      controls.map((each) => (each.stops.includes(beside) ? { ...each, stops: [...each.stops, id] } : each)),
    );
  for (const number of upTo(6)) {
    const input = { key: `new_${number}`, stops: upTo(5), front: number === 1, lockable: true };
    editControls(({ id, controls }) => (id === 'serving' ? [...controls, input] : controls));
  }
  for (const number of upTo(20)) offer('h100_sxm', `chip-${number}`);
  for (const number of upTo(50)) offer('gpt2', `model-${number}`);
  for (const number of upTo(30)) change((all) => [...all, { ...labOf(kettle)[0], id: `lab-${number}` }]);
  const rows = added.slice(tables.added.length);
  assert.deepEqual(rows.findLast((row) => row.lab === 'serving').stops, ['model-50']);
  assert.equal(rows.filter((row) => row.places).length, 30);
});
