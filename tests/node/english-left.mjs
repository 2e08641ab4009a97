// Finds English in what should be another language, by the words that its own strings never use.
import { readdirSync, readFileSync } from 'node:fs';

const wordsIn = (text) => text.replace(/\u00ad/g, '').match(/\p{sc=Latin}{3,}/gu) ?? [];
const textsIn = (entry) => (typeof entry === 'string' ? [entry] : Object.values(entry).flatMap(textsIn));
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => [name, JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'))]);
const withoutArguments = (text) =>
  text.replace(/\b(zero|one|two|few|many|other) \{/g, ' ').replace(/\{\w+(, plural,|\})/g, ' ');
const vocabularyOf = (id) =>
  new Set(
    filesIn(`assets/strings/${id}`)
      .filter(([name]) => name !== 'typed.json')
      .flatMap(([, table]) => textsIn(table).map(withoutArguments).flatMap(wordsIn))
      .map((word) => word.toLowerCase()),
  );

/** A translator may have left these behind, and they are words of none of the languages. */
const everyday = /^(the|and|with|that|this|from|your|what|which|each|there|would|how|are|for)$/;
const translatedNames = JSON.parse(readFileSync('assets/strings/en/names.json', 'utf8'));
/** Those of products and models, which are the same everywhere. */
const names = new Set(
  filesIn('assets/catalogue')
    .flatMap(([, rows]) =>
      Array.isArray(rows)
        ? rows.flatMap(({ name = '', vendor = '', repository = '' }) => [name, vendor, repository])
        : [],
    )
    .filter((name) => !(name in translatedNames))
    .flatMap(wordsIn),
);

/** Gives a function that lists the English words in a text. */
export function englishFinder(id) {
  const [english, own] = [vocabularyOf('en'), vocabularyOf(id)];
  return (text) =>
    wordsIn(text).filter(
      (word) =>
        everyday.test(word) || (english.has(word.toLowerCase()) && !own.has(word.toLowerCase()) && !names.has(word)),
    );
}
