// The one place where keys and figures become text.
import { IntlMessageFormat } from 'intl-messageformat';
import { isolated } from './bidi';
import type { Message, Phrase, Table, Worded } from './message';

const everyDigit = { maximumFractionDigits: 20 };
const withMinus = (digits: string): string => digits.replace(/\u200e?-/, '−');

/** language.json, and what the build adds to it for a language other than English. */
export interface Speech {
  id: string;
  direction: string;
  /** A locale for `Intl`. */
  numbers: string;
  /** Of its pages, under the site's root. */
  folder: string;
}

export class Words {
  language: Speech = { id: 'en', direction: 'ltr', numbers: 'en', folder: '' };
  private readonly entries = new Map<string, Table[string]>();
  private readonly compiled = new Map<string, IntlMessageFormat>();
  private numbers!: Intl.NumberFormat;
  private ungrouped!: Intl.NumberFormat;
  private plurals!: Intl.PluralRules;
  private english: Words | undefined;

  constructor() {
    this.learnNumbers();
  }

  /** Takes tables by subject, such as "labs/serving". Under "english/" is what `sayInEnglish` needs. */
  add(tables: Table, prefix = ''): void {
    for (const [name, entry] of Object.entries(tables)) {
      if (name.startsWith('english/')) {
        this.english ??= new Words();
        this.english.add({ [name.slice('english/'.length)]: entry });
        continue;
      }
      this.entries.set(prefix + name, entry);
      if (typeof entry === 'object' && !Array.isArray(entry)) this.add(entry, `${prefix}${name}.`);
    }
    if (!prefix && tables.language) this.learnNumbers();
  }

  /** A text's width in pixels, where there is a browser to ask. */
  measure(_text: string, _size: number, _bold: boolean): number | undefined {
    return undefined;
  }

  has(key: string): boolean {
    return this.entries.has(key);
  }

  /** A list or a group of texts that take no arguments. */
  group<Shape>(key: string): Shape {
    return JSON.parse(JSON.stringify(this.entries.get(key)));
  }

  say(message: Message | number): string {
    return typeof message === 'string' ? message : this.inOrder(this.bare(message));
  }

  /** See InEnglish in src/words/speaker.hpp. */
  sayInEnglish(message: Message): string {
    return (this.english ?? this).say(message);
  }

  /** What an argument holds stays text, and is never read as a pattern. */
  fill(pattern: string, args: Phrase['args']): string {
    return this.inOrder(this.filled(pattern, args));
  }

  /** A number as it is typed: with no separators, so that editing it cannot make it ambiguous. */
  typable(number: number): string {
    if (`${number}`.includes('e') || Math.abs(number) >= 1e15)
      return number.toExponential().replace('+', '').replace('.', this.numbers.format(0.5).charAt(1));
    return withMinus(this.ungrouped.format(number));
  }

  /** A copy of plain data with every message in it worded, and no field that is undefined. */
  worded<T>(data: T): Worded<T> {
    if (typeof data !== 'object' || data === null || ArrayBuffer.isView(data) || data instanceof Promise)
      return data as Worded<T>;
    if (Array.isArray(data)) return data.map((item) => this.worded(item)) as Worded<T>;
    if ('$key' in data || '$number' in data) return this.say(data as Message) as Worded<T>;
    const fields = Object.entries(data).filter(([, value]) => value !== undefined);
    return Object.fromEntries(fields.map(([name, value]) => [name, this.worded(value)])) as Worded<T>;
  }

  private learnNumbers(): void {
    Object.assign(this.language, this.entries.get('language'));
    const locale = this.language.numbers;
    this.plurals = new Intl.PluralRules(locale, everyDigit);
    this.numbers = new Intl.NumberFormat(locale, everyDigit);
    this.ungrouped = new Intl.NumberFormat(locale, { ...everyDigit, useGrouping: false });
  }

  private inOrder(text: string): string {
    return this.language.direction === 'rtl' ? isolated(text) : text;
  }

  private bare(message: Message | number): string {
    if (typeof message === 'string') return message;
    if (typeof message === 'number') return this.number(message);
    if ('$number' in message) return this.number(message.$number);
    const pattern = this.entries.get(message.$key) ?? this.entries.get(message.fallback ?? '');
    if (typeof pattern === 'string') return this.filled(pattern, message.args);
    return message.optional ? '' : message.$key;
  }

  private filled(pattern: string, args: Phrase['args']): string {
    if (!pattern.includes('{')) return pattern;
    let format = this.compiled.get(pattern);
    if (!format) {
      const formatters = { getPluralRules: () => this.plurals, getNumberFormat: () => this.numbers } as never;
      format = new IntlMessageFormat(pattern, 'en', undefined, { ignoreTag: true, formatters });
      this.compiled.set(pattern, format);
    }
    // A step of the working has dozens of arguments and names a few, so each is worded only when it is asked for.
    const values = new Proxy(args, { get: (_, name: string) => this.argument(args[name] as Message) });
    return [format.format(values as Record<string, never>)].flat().join('');
  }

  private number(number: number): string {
    // Past 2^53, Intl pads a double's shortest digits with zeros.
    return withMinus(this.numbers.format(Math.abs(number) > 2 ** 53 ? BigInt(number) : number));
  }

  /** A number chooses a plural by its value, and is written by `number`. */
  private argument(value: Message | number): string | object {
    const number = typeof value === 'object' && '$number' in value ? value.$number : value;
    return typeof number === 'number'
      ? { valueOf: () => number, toString: () => this.number(number) }
      : this.bare(value);
  }
}
