// The fields of a frame's fragment that say how to show a set-up, rather than what it is.
import { bad_accent } from '../../../assets/strings/en/pages/embedding.json';
import { bad_words } from '../../../assets/strings/en/pages/languages.json';
import type { Problem } from '../../package/outcome';
import { fill } from '../../words/fill';

const optionFields =
  /[#&](?:amp;)?(theme|controls|kiosk|accent|bench|each|without|lang|languages|words)(?:=([^&]*))?(?=&|$)/g;

type Name = 'theme' | 'controls' | 'kiosk' | 'accent' | 'bench' | 'each' | 'without' | 'lang' | 'languages' | 'words';
export type Options = Partial<Record<Name, string>>;

export function splitOptions(fragment: string): [link: string, options: Options] {
  const fields = [...fragment.matchAll(optionFields)].map(([, key, value]) => `${key}=${value ?? ''}`);
  const link = fragment.replace(optionFields, '').replace(/^&/, '#');
  return [link, Object.fromEntries(new URLSearchParams(fields.join('&')))];
}

/** To follow a link's own fields. A bench is named by its set-ups. */
export function optionFieldsOf({ bench: _, ...options }: Options): string {
  return Object.entries(options)
    .map(([key, value]) => `&${key}=${encodeURIComponent(value)}`)
    .join('');
}

/** Anyone can write a link, and it must not make a visitor's browser ask another site for anything. */
export function refuseForeignWords(options: Options): Problem[] {
  const seen = options.words;
  if (!seen || Object.assign(document.createElement('a'), { href: seen }).href.startsWith(`${location.origin}/`))
    return [];
  delete options.words;
  return [{ field: 'words', message: fill(bad_words, { name: seen.slice(0, 80) }) }];
}

/** A colour's # may be left out, since an address has one already. */
export function setAccent(frame: HTMLElement, seen: string | undefined): Problem[] {
  frame.style.removeProperty('--coldplate-accent');
  if (seen === undefined) return [];
  const colour = /^[\da-f]+$/i.test(seen) ? `#${seen}` : seen;
  // Any property takes "inherit" and "var(…)", and only a real colour can be part of a border.
  if (/(var|env|attr|if)\(/i.test(colour) || !CSS.supports('color', colour) || !CSS.supports('border', `0 ${colour}`))
    return [{ field: 'accent', message: fill(bad_accent, { seen: seen.slice(0, 40) }) }];
  frame.style.setProperty('--coldplate-accent', colour);
  return [];
}
