// Reads and checks assets/strings, and bundles it by subject.
import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Table } from '../../web/words/message';
import { catalogueNotes } from './figures';

/** What every widget needs. */
const shared = ['common', 'input', 'widget', 'exhibit'];
const ofEveryLab = ['lab', 'model_reader', 'own_model'];
const ofEveryLesson = /^(teach|sheet|lessons\/.*)$/;
/** These are built into the pages and scripts that show them. */
const builtIn = /^(pages|reading)\/|^(cli|loading)$/;

/** A locale's tables, by subject. */
export function readStrings(folder: string): Record<string, Table> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  const read = (name: string): Table => {
    try {
      return JSON.parse(readFileSync(`${folder}/${name}`, 'utf8'));
    } catch (error) {
      throw new Error(`${folder}/${name}: ${(error as Error).message}`);
    }
  };
  return Object.fromEntries(files.sort().map((name) => [name.slice(0, -'.json'.length), read(name)]));
}

/** A line for each text that is not an ICU message. */
export function brokenMessages(entry: Table[string], key = ''): string[] {
  if (typeof entry !== 'string')
    return Object.entries(entry).flatMap(([name, inner]) => brokenMessages(inner, key ? `${key}.${name}` : name));
  try {
    new IntlMessageFormat(entry, 'en', undefined, { ignoreTag: true });
    return [];
  } catch (error) {
    return [`${key} is not an ICU message (${(error as Error).message}): ${entry}`];
  }
}

/** The files that widgets and the package fetch, by name. Each holds tables by subject. */
export function stringBundles(): Record<string, string> {
  const tables = Object.entries(readStrings('assets/strings/en')).filter(([subject]) => !builtIn.test(subject));
  const bundles: [string, [string, Table][]][] = [
    ['shared', tables.filter(([subject]) => shared.includes(subject))],
    ['lab', tables.filter(([subject]) => ofEveryLab.includes(subject))],
    [
      'lesson',
      tables.filter(([subject]) => ofEveryLesson.test(subject) || [...shared, ...ofEveryLab].includes(subject)),
    ],
    ['all', [...tables, ...Object.entries(catalogueNotes())]],
  ];
  for (const table of tables)
    if (/^(labs|exhibits|stories|sheets)\//.test(table[0])) bundles.push([table[0].replace('/', '-'), [table]]);
  return Object.fromEntries(
    bundles.map(([name, held]) => [`coldplate-en-${name}.json`, JSON.stringify(Object.fromEntries(held))]),
  );
}
