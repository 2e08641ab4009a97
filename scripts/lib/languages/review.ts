// Holds a language's folder against the English.
import { argumentsOf } from '../../../web/words/faults';
import { flattened, type Texts } from '../../../web/words/tables';
import { readStrings } from '../strings';
import { staleKeys } from './sources';
import { englishTables, folderOf, isOptional, isTranslated } from './texts';

export interface Review {
  english: Texts;
  own: Texts;
  stale: string[];
  /** By key. English shows in place of each. */
  faults: Map<string, string>;
}

const count = (text: string, mark: string): number => text.split(mark).length - 1;
const braced = (names: string[]): string => names.map((name) => `{${name}}`).join(', ');

function faultOf(text: unknown, english: string): string | undefined {
  if (typeof text !== 'string') return 'must be text in quotes';
  const offered = argumentsOf(english);
  let used: Map<string, boolean>;
  try {
    used = argumentsOf(text);
  } catch (error) {
    return `is not a message of arguments and plurals, with no # (${(error as Error).message})`;
  }
  const unknown = [...used.keys()].filter((name) => !offered.has(name));
  if (unknown.length > 0) return `has ${braced(unknown)}, which the English has not`;
  const lost = [...offered].filter(([name, printed]) => printed && !used.has(name)).map(([name]) => name);
  if (lost.length > 0) return `lacks ${braced(lost)}`;
  if (count(text, '\n') !== count(english, '\n')) return 'must have as many lines as the English';
  return count(text, '*') % 2 === count(english, '*') % 2 ? undefined : 'has a * with no partner';
}

export function review(locale: string): Review {
  const english = flattened(englishTables());
  // Translation tools save a text that is still to do as an empty one.
  const own = new Map([...flattened(readStrings(folderOf(locale)))].filter(([, text]) => text !== ''));
  const stale = staleKeys(locale, english, own);
  const begun = new Set([...own.keys()].map((key) => key.split('.')[0]));
  const faults = new Map(stale.map((key) => [key, `is stale: its English is now “${english.get(key)}”`]));
  for (const [key, source] of english) {
    const text = own.get(key);
    const wanted = isTranslated(key, source) && (!isOptional(key) || begun.has(key.split('.')[0]));
    const fault = text === undefined ? wanted && 'is missing' : faultOf(text, source);
    if (fault && !faults.has(key)) faults.set(key, fault);
  }
  if (!['ltr', 'rtl'].includes(own.get('language.direction') ?? 'ltr'))
    faults.set('language.direction', 'must be ltr or rtl');
  if (!/^[a-z]{2,3}(-[a-z\d]{1,8})*$/i.test(own.get('language.numbers') ?? 'en'))
    faults.set('language.numbers', 'must be a locale, such as fr');
  for (const key of own.keys()) if (!english.has(key)) faults.set(key, 'is not a key of the English');
  return { english, own, stale, faults };
}
