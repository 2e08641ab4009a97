import { createHash } from 'node:crypto';
import { type Row, type Tables, withNewRows } from './code-rows';
import { type Merged, merge, type Names } from './public-names';
import type { Subject } from './subjects';

/** The list holds a digest of each row, so that one that is changed, moved or removed counts as lost. */
function digestsOf(rows: Row[]): Names {
  const label = (row: Row, index: number): string => `${index + 1} ${Object.values(row)[0]} ${row.key ?? 'whole'}`;
  const digest = (row: Row): string => createHash('sha256').update(JSON.stringify(row)).digest('hex').slice(0, 12);
  return Object.fromEntries(rows.map((row, index) => [label(row, index), digest(row)]));
}

/** The added code rows and the public names, as they must be for these subjects. */
export function grow(subjects: Subject[], tables: Tables, { links, ...listed }: Names): Merged & { added: Row[] } {
  const added = withNewRows(subjects, tables);
  const built: Record<string, Names> = {};
  for (const { kind, id, names } of subjects) built[kind] = { ...built[kind], [id]: names };
  const { lab: labs = {}, exhibit: exhibits = {}, story: stories, ...others } = built;
  const merged = merge(listed, { labs, exhibits, ...(stories && { stories }), ...others, codeRows: digestsOf(added) });
  // Made again, a row that was removed would hide its own loss.
  merged.lost = merge(listed, {
    labs,
    exhibits,
    ...(stories && { stories }),
    ...others,
    codeRows: digestsOf(tables.added),
  }).lost;
  return { ...merged, names: { ...merged.names, ...(links && { links }) }, added };
}
