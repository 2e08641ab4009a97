// The sheets of version 2 as their readers see them. tests/native/print/every_sheet_test.cpp has the class sets.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { load } from 'coldplate';

const cp = await load();
const subjects = [
  ...cp.labs().map(({ id }) => ({ lab: id })),
  ...cp.exhibits().map(({ id }) => ({ exhibit: id })),
  ...cp.stories().map(({ id }) => ({ story: id })),
];
const idOf = ({ lab, exhibit, story }) => lab ?? exhibit ?? story;
const textOf = (page) => page.replace(/<style>.*?<\/style>/gs, '').replace(/<[^>]*>/g, ' ');
const labelsOf = (svg) => [...svg.matchAll(/<text[^>]*>([^<]*)/g)].map(([, label]) => label);
// Drawing an exhibit is slow, so each of these is made once.
const sheets = subjects.flatMap((subject) =>
  ['young', 'school', 'college'].map((level) => ({
    id: idOf(subject),
    level,
    sheet: cp.questions({ ...subject, level, version: 2, copies: level === 'young' ? 16 : 1 }),
  })),
);
const young = sheets.filter(({ level }) => level === 'young');

/** What a student can read of a question. */
const shown = ({ prompt, options = [] }) => [prompt, ...options.map(({ text }) => text)];

test('nothing else on a sheet, its picture included, has the answer to its prediction', () => {
  const predictions = JSON.parse(readFileSync('tests/data/predictions.json', 'utf8'));
  for (const { id, level, sheet } of sheets) {
    const telling = new RegExp(predictions[id][level], 'i');
    const questions = sheet.copies[0].questions.flat();
    const [{ figure, caption }] = sheet.sections;
    assert.match(questions.find(({ kind }) => kind === 'inquiry').note, telling, `${id} ${level}`);
    const others = questions.filter(({ kind }) => kind !== 'inquiry').flatMap(shown);
    assert.doesNotMatch([...labelsOf(figure), caption, ...others].join(' '), telling, `${id} ${level}`);
  }
});

/** As 1, 10, 100 or 10, 100, 1,000 along an axis. */
function hasLogAxis(svg) {
  const labels = labelsOf(svg).map((label) => label.replace('1,000', '1000').replace('k', '000'));
  return labels.some((_, at) => /^1(0*) 10\1 100\1$/.test(labels.slice(at, at + 3).join(' ')));
}

test("a child's sheet and its key have no hard words, and no logarithmic axes", () => {
  const hard = /gradient|optimiser|logarithm|FLOP|activations|exponent|bandwidth|sparse|\bPUE\b|\bridge/i;
  const lessons = [
    cp.lessons().find(({ lesson }) => lesson.level === 'young').lesson,
    ...cp.labs().map(({ id }) => ({ title: 'Mine', level: 'young', steps: [{ setup: { lab: id } }] })),
  ].map((lesson) => ({ id: lesson.title, sheet: cp.questions({ lesson, version: 2 }) }));
  for (const { id, sheet } of [...young, ...lessons]) {
    // Ids are not for reading.
    const worded = JSON.stringify(sheet.copies, (key, value) => (key === 'id' ? undefined : value));
    assert.doesNotMatch(worded, hard, id);
    for (const { figure, caption } of sheet.sections) {
      assert.doesNotMatch(`${textOf(figure)} ${caption}`, hard, id);
      assert.ok(!hasLogAxis(figure), id);
    }
  }
  for (const lab of ['roofline', 'training-time']) assert.ok(hasLogAxis(cp.chart(lab)), lab);
});

function workedOut(line) {
  const [, value, below, above] = /^(\d+) is between (\d+) and (\d+)$/.exec(line)?.map(Number) ?? [];
  if (value) return value - below < above - value ? below : above;
  const [sum, rounding] = line.split(', ');
  assert.match(sum, /^[\d ×÷+−]+$/);
  const exact = new Function(`return ${sum.replaceAll('×', '*').replaceAll('÷', '/').replaceAll('−', '-')}`)();
  return { 'rounded up': Math.ceil, 'rounded down': Math.floor }[rounding]?.(exact) ?? exact;
}

test("a child's answer, which the lab works out, is what the sum in its working comes to", () => {
  for (const { sheet } of young) {
    const problems = sheet.copies.flatMap(({ questions }) => questions.flat()).filter(({ kind }) => kind === 'number');
    assert.ok(problems.length >= 32);
    for (const { prompt, value, working } of problems) {
      assert.equal(value, workedOut(working[0].numbers), prompt);
      assert.ok(prompt.includes(/\d+/.exec(working[0].numbers)[0]), prompt);
    }
  }
});

test('a problem that quotes an estimate has the answer that the printed figure gives', () => {
  const problems = sheets
    .filter(({ id, level }) => id === 'answer-cost' && level !== 'young')
    .flatMap(({ sheet }) => sheet.copies[0].questions.flat())
    .filter(({ kind }) => kind === 'number');
  assert.equal(problems.length, 5);
  for (const { prompt, value, working } of problems) {
    const sum = working[0].numbers.replaceAll(',', '').replaceAll('×', '*').replaceAll('÷', '/');
    assert.ok(Math.abs(value / new Function(`return ${sum}`)() - 1) < 1e-9, prompt);
    assert.ok(prompt.includes(` ${working[0].numbers.split(' ')[0]} Wh`), prompt);
  }
});

test("the bars of a child's picture have the values that its question speaks of", () => {
  const bars = {
    advisor: '2 6 16 48',
    'my-machine': '10 19 28 37',
    attention: '4 9 16 25 36',
    parallelism: '16 8 4 2',
    precision: '16 256',
    roofline: '2 4 8 12 12',
    serving: '12 6 4 2',
    'spec-sheet': '80 40 20 10',
    'training-memory': '32 16 8 4',
    'training-time': '12 6 4 3 2',
  };
  for (const [lab, values] of Object.entries(bars)) {
    const labels = labelsOf(young.find(({ id }) => id === lab).sheet.sections[0].figure);
    assert.equal(labels.filter((label) => /^\d+$/.test(label)).join(' '), values, lab);
  }
});

test("a class key has each sheet's own letter, and a teacher's options stay text", () => {
  const options = ['<b>One</b>', 'Two', 'Both'].map((text) => ({ text, reply: `Not <i>${text}` }));
  const steps = [{ setup: { lab: 'gpu-memory' }, questions: [{ prompt: 'Which?', options, right: 'b' }] }];
  const page = cp.sheet({ lesson: { version: 2, steps }, copies: 12, answers: true });
  assert.doesNotMatch(page, /<b>One|Not <i>/);
  const printed = [...page.matchAll(/<b>(\w)<\/b><span>2 GB</g)].map(([, letter]) => `${letter}B`);
  const keyed = [...page.matchAll(/<td>([A-C])<\/td><td>([A-C])<\/td>/g)].map(([, first, own]) => first + own);
  assert.equal(printed.length, 12);
  assert.deepEqual(keyed, printed);
  assert.match(page, /<q>1 GB<\/q><\/b> That is often said/);
});

test('each ready lesson names curriculum points, which its guide prints', () => {
  for (const { id, guide } of cp.lessons()) {
    const page = readFileSync(`dist/site/lessons/${id}.html`, 'utf8');
    assert.ok(guide.curriculum.length > 0, id);
    for (const point of guide.curriculum.flatMap(({ points }) => points)) assert.ok(page.includes(point), point);
  }
});
