// A museum's own words, from the file that `words` names. Only a page that has one, or looks for a key, fetches this.
import type messages from '../../assets/strings/en/own_words.json';
import type { Problem } from '../package/outcome';
import { withoutMarks } from '../words/bidi';
import { argumentsOf, type Element, parsed } from '../words/faults';
import type { Phrase, Table } from '../words/message';
import { flattened, mapped, readyRightToLeft, type Texts } from '../words/tables';
import { Words } from '../words/words';

const maxBytes = 2_000_000;
const mostReported = 10;
const isLanguageId = /^[a-z]{2,3}(-\w+)?$/;
/** The subjects whose names could be taken for one. */
const shortSubjects = ['lab', 'cli'];

type Fault = [key: keyof typeof messages, args?: Phrase['args']];

/** It stops at the limit, so that a huge file is never held. */
async function bytesAt(address: string): Promise<Blob | Fault> {
  const response = await fetch(address).catch(() => undefined);
  if (!response?.ok || !response.body) return ['unreachable', { status: `${response?.status ?? '–'}` }];
  const reader = response.body.getReader();
  const pieces: BlobPart[] = [];
  for (let size = 0; size <= maxBytes; ) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  void reader.cancel();
  return ['too_large', { megabytes: maxBytes / 1e6 }];
}

/** Its texts for every language are at the top, and those for one language are under that one's id. */
async function textsAt(address: string, id: string, isPagesOwn: boolean): Promise<Texts | Fault> {
  try {
    const bytes = await bytesAt(address);
    if (Array.isArray(bytes)) return bytes;
    const file = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(await bytes.arrayBuffer()));
    if (typeof file !== 'object' || file === null || Array.isArray(file)) return ['not_a_table'];
    const isSection = ([name, entry]: [string, unknown]): boolean =>
      isLanguageId.test(name) && !shortSubjects.includes(name) && typeof entry === 'object';
    const plain = isPagesOwn ? Object.entries(file as Table).filter((entry) => !isSection(entry)) : [];
    return new Map([
      ...flattened(Object.fromEntries(plain)),
      ...flattened(file[id] ?? file[id.replace(/-.*/, '')] ?? {}),
    ]);
  } catch (error) {
    return ['not_json', { cause: (error as Error).message }];
  }
}

function faultOf(key: string, text: unknown, original: string | undefined): Fault | undefined {
  if (original === undefined || key.startsWith('english/')) return ['unknown_key'];
  if (typeof text !== 'string') return ['not_text'];
  try {
    if (key === 'language.numbers') new Intl.NumberFormat(text);
    const offered = argumentsOf(original);
    const unknown = [...argumentsOf(text).keys()].find((name) => !offered.has(name));
    return unknown === undefined ? undefined : ['unknown_argument', { name: `{${unknown}}`, original }];
  } catch (error) {
    return ['broken', { cause: (error as Error).message }];
  }
}

/** `tables` are all of one language's. `isPagesOwn` is false in a language that a kiosk's visitor has chosen. */
export async function withOwnWords(
  tables: Table,
  address: string,
  id: string,
  isPagesOwn: boolean,
): Promise<{ tables: Table; problems: Problem[] }> {
  const words = new Words();
  words.add(tables);
  const read = await textsAt(address, id, isPagesOwn);
  const own: Texts = Array.isArray(read) ? new Map() : read;
  const faults = Array.isArray(read) ? [read] : [];
  const originals = flattened(tables);
  for (const [key, text] of own) {
    const [fault, args] = faultOf(key, text, originals.get(key)) ?? [];
    if (!fault) continue;
    faults.push([fault, { ...args, key: key.slice(0, 120) }]);
    own.delete(key);
  }
  const rightToLeft = (own.get('language.direction') ?? words.language.direction) === 'rtl';
  const replace = (text: string, key: string): string => {
    const given = own.get(key);
    return given === undefined ? text : rightToLeft ? readyRightToLeft(given, key) : given;
  };
  // English has no copy of itself to measure a sheet by.
  const isEnglish = words.language.id === 'en';
  const kept = Object.entries(isEnglish ? tables : {}).map(([subject, table]) => [`english/${subject}`, table]);
  if (faults.length > mostReported)
    faults.splice(mostReported, Infinity, ['more', { count: faults.length - mostReported }]);
  const name = address.slice(0, 120);
  return {
    tables: { ...Object.fromEntries(kept), ...mapped(tables, replace) },
    problems: faults.map(([key, args]) => ({
      field: 'words',
      message: words.say({ $key: `own_words.${key}`, args: { name, ...args } }),
    })),
  };
}

const plainly = (text: string): string =>
  withoutMarks(text)
    .replace(/[*\u00ad]/g, '')
    .replace(/\s+/g, ' ')
    .toLowerCase();

/** What a message can come out as. */
function shapeOf(elements: Element[]): string {
  const shape = (element: Element): string => {
    if ('options' in element)
      return `(?:${Object.values(element.options)
        .map(({ value }) => shapeOf(value))
        .join('|')})`;
    return element.type === 0 ? plainly(element.value).replace(/[^\p{L}\p{N} ]/gu, '.') : '(.+?)';
  };
  return elements.map(shape).join('');
}

/** The texts that hold `shown`, or that give it once their arguments are filled in. The closest come first. */
export function keysIn(tables: Table, shown: string): { key: string; text: string }[] {
  const wanted = plainly(shown).trim().slice(0, 1000);
  /** How many letters are not accounted for, on either side. */
  const distance = (text: string): number => {
    if (plainly(text).includes(wanted)) return text.length - wanted.length;
    const shape = text.includes('{') ? shapeOf(parsed(text)) : '';
    const filled = /\p{L}{2}/u.test(shape) && new RegExp(`^${shape}$`, 'u').exec(wanted);
    const inArguments = filled ? filled.slice(1).join('').length : Infinity;
    // A text that is nearly all arguments can come out as anything.
    return inArguments < 0.75 * wanted.length ? inArguments : Infinity;
  };
  return [...flattened(tables)]
    .filter(([key]) => wanted && !/^(english|typed)\b/.test(key))
    .map(([key, text]) => ({ key, text: withoutMarks(text), far: distance(text) }))
    .filter(({ far }) => far < Infinity)
    .sort((one, other) => one.far - other.far)
    .map(({ key, text }) => ({ key, text }));
}
