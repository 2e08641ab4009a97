// What version 0.1.0 wrote must open whole for ever. Never change a sample to pass these.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { load } from 'coldplate';
import { asked, digest, kept, keptText, trimmedTo } from './kept.mjs';

const cp = await load();
const assertHolds = (now, recorded, name) =>
  assert.deepEqual({ [name]: trimmedTo(recorded, now) }, { [name]: recorded });

/** As docs/links.md says that a link spells them. */
function fieldsOf(link) {
  const read = (key, text) => {
    if (['locked', 'hide'].includes(key)) return text.split(',');
    if (['signal', 'labels', 'spin', 'compare', 'tour'].includes(key)) return text === '1';
    return Number.isNaN(Number(text)) ? text : Number(text);
  };
  return Object.fromEntries([...new URLSearchParams(link.split('#')[1])].map(([key, text]) => [key, read(key, text)]));
}

test('kept links and short codes open whole, and are written as they were', () => {
  for (const line of keptText('links.txt').trim().split('\n')) {
    const [code, link] = line.split(/ +/);
    const { setup, warnings } = cp.fromLink(link);
    assert.deepEqual(warnings, [], link);
    assertHolds({ v: 1, ...setup, ...setup.inputs, ...setup.camera }, fieldsOf(link), link);
    assertHolds(fieldsOf(cp.toLink(setup)), fieldsOf(link), link);
    assert.equal(cp.toLink(setup).split('#')[0], link.split('#')[0]);
    if (code === '-') continue;
    assert.equal(cp.toCode(setup), code, link);
    assertHolds(cp.fromCode(code), setup, code);
    assertHolds(setup, cp.fromCode(code), code);
  }
});

test('kept configs give the same records, and their shape1_ ids the same sizes', () => {
  for (const { config, model, outputs } of kept('shapes.json')) {
    const { id, ...record } = model;
    // A name now keeps its accents and spaces.
    const name = config._name_or_path?.split('/').at(-1) ?? model.shape.name;
    assertHolds(cp.readModel(JSON.stringify(config)), { ...record, shape: { ...model.shape, name } }, id);
    assert.equal(cp.evaluate('gpu-memory', { model }).inputs.model, id);
    for (const [lab, values] of Object.entries(outputs)) {
      const { setup, warnings } = cp.fromLink(`#lab=${lab}&model=${model.id}`);
      assert.deepEqual([setup.inputs.model, warnings], [model.id, []]);
      const result = cp.evaluate(lab, setup.inputs);
      for (const [key, value] of Object.entries(values)) {
        // The released total left out the buffers, which made it a third too low.
        const added = key === 'total_gb_per_gpu' ? result.outputs.buffers_gb.value : 0;
        const now = result.outputs[key] ? result.outputs[key].value - added : result.inputs[key];
        assert.ok(Math.abs(now - value) <= 1e-12 * value, `${model.id} in ${lab}: ${key} is ${now}, not ${value}`);
      }
    }
  }
});

test('kept lesson files and lesson links open whole', () => {
  for (const { links, file } of kept('lessons.json')) {
    const { format, v, ...lesson } = file;
    assertHolds(cp.readLesson(JSON.stringify(file)), lesson, lesson.title);
    assertHolds(JSON.parse(cp.share(lesson).file), file, lesson.title);
    for (const link of links) assertHolds(cp.fromLessonLink(link), { lesson, warnings: [] }, link);
  }
});

test('a seed gives the questions that it gave', () => {
  const lessons = kept('lessons.json').map(({ file }) => file);
  for (const { sheet, lines, nextSeeds } of kept('questions.json')) {
    const { lesson: name, ...options } = sheet;
    const file = lessons.find(({ title }) => title === name);
    const subject = file ? { lesson: { ...cp.readLesson(JSON.stringify(file)), ...options } } : options;
    const { title, copies } = cp.questions({ ...subject, copies: nextSeeds.length + 1 });
    const [first, ...others] = copies.map((copy) => asked(title, copy));
    assertHolds(first, lines, JSON.stringify(sheet));
    for (const [index, recorded] of nextSeeds.entries()) {
      const now = `${JSON.stringify(sheet)}, ${index + 1} seeds on, now asks:\n${others[index].join('\n')}`;
      assert.equal(digest(others[index]), recorded, now);
    }
  }
});

test('a program written against the kept types still type-checks', () => {
  const strict = '--noEmit --strict --exactOptionalPropertyTypes --noUncheckedIndexedAccess --target es2022'.split(' ');
  const flags = [...strict, '--module', 'nodenext', '--types', 'node', '--skipLibCheck'];
  const { status, stdout } = spawnSync('node_modules/.bin/tsc', [...flags, 'tests/data/kept/typed-use.ts']);
  assert.deepEqual([`${stdout}`, status], ['', 0]);
});
