// The languages' folders, and what of the English they hold.
import { readdirSync } from 'node:fs';
import type { Table } from '../../../web/words/message';
import { catalogueNotes } from '../figures';
import { readStrings } from '../strings';

export const folderOf = (locale: string): string => `assets/strings/${locale}`;

/** English first. COLDPLATE_LANGUAGES, such as "es de", leaves the others out of a build. */
export const localeIds = (): string[] => [
  'en',
  ...readdirSync('assets/strings', { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && entry.name !== 'en')
    .filter(({ name }) => process.env.COLDPLATE_LANGUAGES?.split(/[\s,]+/).includes(name) ?? true)
    .map(({ name }) => name)
    .sort(),
];

export const englishTables = (): Record<string, Table> => ({ ...readStrings(folderOf('en')), ...catalogueNotes() });

/** A citation stands as it was published. */
export const isTranslated = (key: string, english: string): boolean =>
  english !== '' && !/^notes\/.*\.sources\./.test(key);

/** The long reading pages and the catalogue's notes, which a language may leave in English. */
export const isOptional = (key: string): boolean => /^(reading|notes)\//.test(key);
