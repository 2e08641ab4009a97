import { isolated } from './bidi';
import type { Table } from './message';

export type Texts = Map<string, string>;

/** A copy with each text changed. Its key is as in a file of `words`: "labs/power.assumptions.0". */
export function mapped<Entry extends Table[string]>(
  entry: Entry,
  change: (text: string, key: string) => string,
  key = '',
): Entry {
  if (typeof entry !== 'object' || entry === null) return change(entry, key) as Entry;
  const inner = Object.entries(entry).map(([name, each]) => [
    name,
    mapped(each, change, key ? `${key}.${name}` : name),
  ]);
  return (Array.isArray(entry) ? inner.map(([, each]) => each) : Object.fromEntries(inner)) as Entry;
}

export function flattened(tables: Table): Texts {
  const texts: Texts = new Map();
  mapped(tables, (text, key) => {
    texts.set(key, text);
    return text;
  });
  return texts;
}

/** A right-to-left text as it is shown. One with arguments has to wait for them, and settings are never shown. */
export const readyRightToLeft = (text: string, key: string): string =>
  text.includes('{') || /^(language|typed)\b/.test(key) ? text : isolated(text);
