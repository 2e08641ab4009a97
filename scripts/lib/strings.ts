// Reads and checks a folder of assets/strings.
import { readdirSync, readFileSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import type { Table } from '../../web/words/message';

/** A locale's tables, by subject. */
export function readStrings(folder: string): Record<string, Table> {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  const read = (name: string): Table => {
    try {
      return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(`${folder}/${name}`)));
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
