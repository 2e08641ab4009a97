// Parts the catalogue's figures, which go into the binaries, from its prose, which goes with the strings.
import { readdirSync, readFileSync } from 'node:fs';
import type { Table } from '../../web/words/message';

// A model's config is there for the test of its ready-counted `shape`.
const leftOut = ['note', 'source', 'sources', 'config'];
const tables = (folder = 'catalogue'): string[] =>
  readdirSync(`assets/${folder}`).filter((name) => name.endsWith('.json'));
const read = (path: string): unknown => JSON.parse(readFileSync(`assets/${path}`, 'utf8'));

/** JSON text, by its path under assets/. */
export function figuresAlone(): [path: string, text: string][] {
  const paths = [
    'model_families.json',
    'quantisations.json',
    'icons.json',
    ...['catalogue', 'measurements', 'codes', 'content/exhibits', 'content/labs', 'content/stories'].flatMap((folder) =>
      tables(folder).map((name) => `${folder}/${name}`),
    ),
  ];
  return paths.map((path) => [
    path,
    JSON.stringify(read(path), (key, value) => (leftOut.includes(key) ? undefined : value)),
  ]);
}

/** A subject "notes/<table>" for each table, with each entry's note and sources under its id. */
export function catalogueNotes(): Record<string, Table> {
  const notesOf = (name: string): Table => {
    const entries = read(`catalogue/${name}`) as { id: string; note: string; sources: string[] }[];
    return Object.fromEntries(entries.map(({ id, note = '', sources = [] }) => [id, { note, sources }]));
  };
  return Object.fromEntries(tables().map((name) => [`notes/${name.replace('.json', '')}`, notesOf(name)]));
}
