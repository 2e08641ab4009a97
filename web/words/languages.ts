import type loading from '../../assets/strings/en/loading.json';
import all from '../../build/languages.json';

export type Language = (typeof all)[number];
export type LoadingText = typeof loading;

/** Those that were built, English first. */
export const languages: Language[] = all;
export const english = all[0] as Language;

/** By a tag such as "es-MX". */
export const findLanguage = (tag: string): Language | undefined =>
  [tag, tag.split(/[-_]/)[0]].flatMap((id) => all.filter((each) => each.id.toLowerCase() === id?.toLowerCase()))[0];
