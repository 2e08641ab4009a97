// sources.lock: which English each translated text was made from.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import type { Texts } from '../../../web/words/tables';
import { folderOf } from './texts';

const pathOf = (locale: string): string => `${folderOf(locale)}/sources.lock`;
const digest = (text = ''): string => createHash('sha256').update(text).digest('hex').slice(0, 6);

/** By key: the digests of the English and of the translation. */
function readSources(locale: string): Map<string, string[]> {
  const text = existsSync(pathOf(locale)) ? readFileSync(pathOf(locale), 'utf8') : '';
  return new Map([...text.matchAll(/^(\w{6}) (\w{6}) (.*)$/gm)].map(([, from, to, key]) => [key, [from, to]] as never));
}

/** A text is stale if its English has changed since it was recorded, and it has not. */
export function staleKeys(locale: string, english: Texts, own: Texts): string[] {
  return [...readSources(locale)]
    .filter(([key, [from, to]]) => english.has(key) && from !== digest(english.get(key)) && to === digest(own.get(key)))
    .map(([key]) => key);
}

/** Records every text as made from today's English, but for those that are to stay stale. */
export function recordSources(locale: string, english: Texts, own: Texts, stale: string[]): void {
  const before = readSources(locale);
  const lines = [...english.keys()]
    .filter((key) => own.has(key))
    .map((key) => {
      const digests = stale.includes(key) ? before.get(key) : [digest(english.get(key)), digest(own.get(key))];
      return `${digests?.join(' ')} ${key}\n`;
    });
  writeFileSync(pathOf(locale), lines.join(''));
}

export const unrecordedKeys = (locale: string, own: Texts): string[] => {
  const sources = readSources(locale);
  return [...own].filter(([key, text]) => sources.get(key)?.[1] !== digest(text)).map(([key]) => key);
};
