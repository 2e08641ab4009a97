// The files of strings that widgets and the package fetch. Each holds tables by subject.
import type { Table } from '../../../web/words/message';
import { builtLanguage } from './tables';
import { localeIds } from './texts';

type Held = [subject: string, table: Table][];

/** What every widget needs. */
const shared = ['language', 'common', 'input', 'widget', 'exhibit', 'loading'];
const ofEveryLab = ['lab', 'model_reader', 'own_model', 'typed', 'names'];
/** English has these in its binaries and its script. */
const forOthers = ['typed', 'names', 'loading'];
const ofEveryLesson = /^(teach|sheet|lessons\/.*)$/;
/** These are built into the pages and scripts that show them. */
export const builtIn = /^(pages|reading)\/|^cli$/;

/** The texts by whose English src/print/sheet_fit.cpp chooses a sheet's questions. */
const measured =
  /^(common\.|sheet\.words\.|lessons\/[^.]+\.(title|intro|steps)|labs?\b.*\.choices\.|lab\.hardware\.|sheets\/[^.]+\.(questions\.|.*\.(prompt|text|predict|try|explain)$))/;

function pruned(table: Table, key: string): Table | undefined {
  const kept = Object.entries(table).flatMap(([name, entry]) => {
    const inner =
      typeof entry === 'string' ? measured.test(`${key}.${name}`) && entry : pruned(entry as Table, `${key}.${name}`);
    return inner ? [[name, inner]] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

const englishOf = (held: Held): Held =>
  held.flatMap(([subject]): Held => {
    const table = pruned(builtLanguage('en').tables[subject] as Table, subject);
    return table ? [[`english/${subject}`, table]] : [];
  });

/** By file name. */
export function stringBundles(id: string): Record<string, string> {
  const tables = Object.entries(builtLanguage(id).tables).filter(([subject]) => !builtIn.test(subject));
  const among = (subjects: string[]): Held =>
    tables.filter(([subject]) => subjects.includes(subject) && (id !== 'en' || !forOthers.includes(subject)));
  const withEnglish = (held: Held): Held => (id === 'en' ? held : [...held, ...englishOf(held)]);
  // An answer is read by the language that it was typed in.
  const dialects = localeIds()
    .slice(1)
    .map((other): Held[number] => [`typed/${other}`, builtLanguage(other).tables.typed as Table]);
  const ofLesson = [
    ...among(shared),
    ...among(ofEveryLab),
    ...tables.filter(([subject]) => ofEveryLesson.test(subject)),
  ];
  const bundles: [string, Held][] = [
    ['shared', among(shared)],
    ['lab', among(ofEveryLab)],
    ['lesson', [...withEnglish(ofLesson), ...dialects]],
    ['all', [...withEnglish(tables), ...dialects]],
  ];
  for (const table of tables)
    if (/^(labs|exhibits|stories|sheets)\//.test(table[0]))
      bundles.push([table[0].replace('/', '-'), withEnglish([table])]);
  return Object.fromEntries(
    bundles.map(([name, held]) => [`coldplate-${id}-${name}.json`, JSON.stringify(Object.fromEntries(held))]),
  );
}
