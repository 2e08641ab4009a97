import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { load } from 'coldplate';
import { englishFinder } from './english-left.mjs';

const en = await load();
const others = Object.fromEntries(
  await Promise.all(['ar', 'de', 'es'].map(async (id) => [id, await load({ locale: id })])),
);
const { ar, de, es } = others;
const plain = (text) => text.replace(/[\u2066-\u2069\u00ad]/g, '').replace(/\u00a0/g, ' ');
const levels = ['young', 'school', 'college'];
const subjects = Object.entries({ lab: en.labs(), exhibit: en.exhibits(), story: en.stories() }).flatMap(
  ([kind, all]) => all.map(({ id }) => ({ [kind]: id })),
);

test('the package lists its languages, takes a regional tag, and refuses one that it lacks', async () => {
  assert.deepEqual(en.locales(), [
    { id: 'en', name: 'English', direction: 'ltr' },
    { id: 'ar', name: 'العربية', direction: 'rtl' },
    { id: 'de', name: 'Deutsch', direction: 'ltr' },
    { id: 'es', name: 'Español', direction: 'ltr' },
  ]);
  assert.equal((await load({ locale: 'es-MX' })).locale, 'es');
  await assert.rejects(load({ locale: 'xx' }), { field: 'locale', message: /one of en, ar, de, es.*“xx”/ });
});

test('numbers are written as they are there', () => {
  // 7 billion at 16 bits, with a fifth more; and 700 billion at 16 bytes each.
  const text = (cp, key, params_b) =>
    plain(cp.evaluate('gpu-memory', { params_b }).steps.find(({ id }) => id === key).result);
  assert.deepEqual(
    [en, de, es, ar].map((cp) => text(cp, 'serve', 7)),
    ['16.8 GB', '16,8 GB', '16,8 GB', '16.8 GB'],
  );
  assert.deepEqual(
    [en, de, es].map((cp) => text(cp, 'train', 700)),
    ['11,200 GB', '11.200 GB', '11.200 GB'],
  );
  assert.match(plain(de.evaluate('gpu-memory').steps[0].numbers), /^70 (Milliarden|Mrd\.)/);
  assert.match(plain(es.evaluate('gpu-memory').steps[0].numbers), /^70 mil millones/);
});

test('a billion is never a billón or a Billion', () => {
  const flat = (entry, key) =>
    typeof entry === 'string'
      ? [[key, entry]]
      : Object.entries(entry).flatMap(([name, inner]) => flat(inner, `${key}.${name}`));
  const read = (id, name) => new Map(flat(JSON.parse(readFileSync(`assets/strings/${id}/${name}`, 'utf8')), name));
  let seen = 0;
  for (const id of ['de', 'es']) {
    for (const name of readdirSync(`assets/strings/${id}`, { recursive: true }).filter((each) =>
      /^(?!notes|typed).*json$/.test(each),
    )) {
      const english = read('en', name);
      for (const [key, text] of read(id, name)) {
        if (!/bill[oó]n|Billion|\bBio\./.test(text)) continue;
        seen++;
        assert.match(
          `${key} ${english.get(key)}`,
          /trillion|quadrillion|million million|million billion|billion billion|thousand billion/i,
          `${id}: ${text}`,
        );
      }
    }
  }
  assert.ok(seen > 20);
});

test('right to left, a sum is one run from left to right, and its words stay outside it', () => {
  const { numbers, result } = ar.evaluate('gpu-memory').steps.find(({ id }) => id === 'gpus_to_serve');
  assert.match(numbers, /^\u2066168 GB ÷ 80 GB = 2\.1\u2069،? ?\P{sc=Latin}+$/u);
  assert.match(plain(result), /^3 /);
  for (const { id } of ar.labs()) {
    for (const step of ar.evaluate(id).steps) {
      for (const [, run] of step.numbers.matchAll(/\u2066([^\u2069]*)/g)) {
        assert.doesNotMatch(run, /\p{sc=Arabic}|\u2066/u);
        assert.equal(run.split('(').length, run.split(')').length, run);
      }
    }
  }
});

/** All of a sheet that is not words. */
function keyOf(cp, options) {
  const [{ parts, questions }] = cp.questions({ ...options, figures: false }).copies;
  return [...parts, ...questions.flat()].map(({ id, value, right, options: offered }) => [
    id,
    value,
    right,
    offered?.map((each) => each.id),
  ]);
}

test('the same seed gives the same questions, numbers and key in every language', () => {
  let state = 7;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const lessons = Array.from({ length: 40 }, (_, index) => ({
    title: 'Año 7',
    version: 1 + (index % 4 > 0),
    level: levels[below(3)],
    seed: below(1000),
    steps: Array.from({ length: 1 + below(4) }, () => ({
      setup: subjects[below(subjects.length)],
      note: 'x'.repeat(below(200)),
    })),
  }));
  const links = en
    .lessons()
    .flatMap(({ id }) =>
      [1, 2].flatMap((v) => levels.map((level) => `lesson.html#v=${v}&ready=${id}&seed=${v}&level=${level}`)),
    );
  const orders = [
    ...lessons.map((lesson) => ({ lesson })),
    ...links.map((link) => ({ link })),
    ...en.labs().map(({ id }) => ({ lab: id, seed: 5, version: 2 })),
  ];
  for (const order of orders) {
    const expected = keyOf(en, order);
    assert.ok(expected.length > 0);
    for (const cp of Object.values(others))
      assert.deepEqual(keyOf(cp, order), expected, `${cp.locale} ${JSON.stringify(order)}`);
  }
});

test('a link, a code and a ready lesson’s file are the same in every language, and open in the reader’s', () => {
  const setup = { lab: 'gpu-memory', inputs: { params_b: 1.125 } };
  const coded = { lab: 'fill-rack', inputs: { servers: 5 } };
  for (const cp of Object.values(others)) {
    assert.equal(cp.toLink(setup), en.toLink(setup));
    assert.equal(cp.fromLink(en.toLink(setup)).setup.inputs.params_b, 1.125);
    assert.equal(en.fromCode(cp.toCode(coded)).inputs.servers, 5);
    for (const [index, { lesson }] of cp.lessons().entries()) {
      const english = en.lessons()[index].lesson;
      assert.notEqual(lesson.title, english.title);
      assert.equal(cp.share(lesson).file, en.share(english).file);
      assert.equal(cp.share(lesson).link, en.share(english).link);
      assert.equal(cp.readLesson(en.share(english).file).title, lesson.title);
    }
  }
  const url = (cp, base) => cp.share(coded, { base }).url.replace(/labs.*/, '');
  assert.deepEqual(
    [url(en, 'school.example'), url(es, 'school.example'), url(es, 'https://school.example/de/teach.html')],
    ['https://school.example/', 'https://school.example/es/', 'https://school.example/de/'],
  );
});

const internal =
  /^(id|key|kind|unit|code|link|verdict|right|setup|value|qr|figure|inputs|drive|choices|language|default|exhibit|lab|sources|date|story|stops|variants|stage|output|icon)$/;
const shownIn = (data) =>
  typeof data === 'string'
    ? [data]
    : Object.entries(data ?? {}).flatMap(([key, inner]) => (internal.test(key) ? [] : shownIn(inner)));

for (const [id, cp] of Object.entries(others)) {
  const englishIn = englishFinder(id);

  test(`${id}: no result, chart, story or question has English in it, whatever is chosen`, () => {
    const texts = new Set(cp.stories().flatMap((story) => shownIn(cp.story(story.id))));
    const add = (data) => {
      for (const text of shownIn(data)) texts.add(text);
    };
    for (const lab of cp.labs()) {
      for (const { key, choices, min, max, label } of lab.inputs) {
        add([label, ...(choices ?? []).map((choice) => choice.label)]);
        const values = choices
          ? choices.map((choice) => choice.id).filter((_, index) => index < 6 || index % 9 === 0)
          : [min, max];
        for (const value of values) {
          const { outputs, summary, steps, warnings } = cp.evaluate(lab.id, { [key]: value });
          add([outputs, summary, steps, warnings.filter((warning) => !warning.includes(key))]);
        }
      }
      add(cp.chart(lab.id).match(/(?<=>)[^<]+/g));
      for (const level of levels) add(cp.questions({ lab: lab.id, level, version: 2, figures: false }));
    }
    assert.ok(texts.size > 3000);
    assert.deepEqual(
      [...texts].filter((text) => englishIn(text).length > 0).map((text) => `${englishIn(text)}: ${text}`),
      [],
    );
  });

  test(`${id}: every sheet has two sides at most before its key, and a guide has one`, () => {
    const sidesOf = (path) => Number(/Pages: +(\d+)/.exec(execFileSync('pdfinfo', [path], { encoding: 'utf8' }))[1]);
    const tooLong = readdirSync(`dist/site/${id}/sheets`).filter((name) => {
      if (!name.endsWith('.pdf')) return false;
      const outline = execFileSync('pdftotext', ['-bbox-layout', `dist/site/${id}/sheets/${name}`, '-'], {
        encoding: 'utf8',
        maxBuffer: 1 << 26,
      });
      // The key starts with the title again, which is the only text of its size.
      const hasTitle = (side) =>
        [...side.matchAll(/<word [^>]*yMin="([\d.]+)"[^>]*yMax="([\d.]+)"/g)].some(
          ([, top, bottom]) => bottom - top > 22,
        );
      const titled = outline.split('<page ').slice(1).map(hasTitle);
      return !titled[0] || ![1, 2].includes(titled.indexOf(true, 1));
    });
    assert.deepEqual(tooLong, []);
    assert.deepEqual(
      cp.lessons().map((ready) => sidesOf(`dist/site/${id}/lessons/${ready.id}.pdf`)),
      cp.lessons().map(() => 1),
    );
  });

  test(`${id}: the install, the one file and each lesson’s package are within English’s limits`, () => {
    const folder = `dist/site/${id}`;
    const saved = JSON.parse(/^const COLDPLATE_FILES=(.*);$/m.exec(readFileSync(`${folder}/sw.js`, 'utf8'))[1]).map(
      ({ url }) => url,
    );
    assert.deepEqual(
      saved.filter((name) => name.endsWith('.json')),
      [`../coldplate-${id}-all.json`],
    );
    const install = ['sw.js', ...saved].reduce(
      (sum, name) => sum + gzipSync(readFileSync(`${folder}/${name}`)).length,
      0,
    );
    assert.ok(install <= 4e6, `${install}`);
    const oneFile = statSync(`dist/${id}/coldplate-offline.html`).size;
    assert.ok(oneFile <= 3e6, `${oneFile}`);
    for (const ready of cp.lessons()) assert.ok(statSync(`dist/${id}/scorm/${ready.id}.zip`).size < 2e6, ready.id);
  });
}
