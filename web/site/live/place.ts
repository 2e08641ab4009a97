// Where the visitor is. The one-file museum keeps a page's path in the fragment, ahead of that page's own.
import { fetchBytes } from '../../package/fetch';
import { pageWords } from '../../words/fill';

export const inOneFile = document.documentElement.hasAttribute('data-one-file');
const script = document.querySelector<HTMLScriptElement>('script[src$="coldplate.js"]')?.src ?? location.href;
/** Of every language's pages. */
export const siteRoot = (): URL => new URL('.', script);

/** The one-file museum's pages. */
export const sources = new Map(
  [...document.querySelectorAll<HTMLElement>('main > noscript[data-page]')].map((page) => [page.dataset.page, page]),
);

function splitFragment(): [path: string, rest: string] {
  const [, path = '', rest = ''] = /^#([\w/-]+\.html)(?:#|%23|$)(.*)/s.exec(location.hash) ?? [];
  return path ? [path, rest && `#${rest}`] : ['', location.hash];
}

/** From the site's root. Empty in the one-file museum, until a page has been chosen. */
export function pagePath(): string {
  return inOneFile ? splitFragment()[0] : (document.body.dataset.page ?? '');
}

/** With its #, or empty. */
export function fragment(): string {
  return inOneFile ? splitFragment()[1] : location.hash;
}

/** For a link from the root of this language's pages. */
export function hrefOf(link: string): string {
  return inOneFile ? `#${link}` : new URL(link, new URL(pageWords.language.folder, siteRoot())).href;
}

/** Takes the fragment of a link, and adds nothing to the history. */
export function writeFragment(link: string): void {
  const rest = link.includes('#') ? link.slice(link.indexOf('#')) : '#';
  try {
    history.replaceState(null, '', inOneFile ? `#${pagePath() || 'index.html'}${rest}` : rest);
  } catch {
    // A sandboxed frame has no address of its own to keep.
  }
}

/** A file:// page and a sandboxed frame may not. */
export const canFetchPages = inOneFile || (origin !== 'null' && location.protocol !== 'file:');

export async function readPage(path: string): Promise<ParentNode> {
  const text = sources.get(path)?.textContent ?? new TextDecoder().decode(await fetchBytes(new URL(hrefOf(path))));
  return new DOMParser().parseFromString(text, 'text/html');
}

/** Has the address name another page, which the caller puts in place. */
export function enterPage(path: string): void {
  document.body.dataset.page = path;
  try {
    history.pushState(null, '', hrefOf(path));
  } catch {
    // As in writeFragment.
  }
}

/** Opens another page of the museum. */
export function go(link: string, how: 'assign' | 'replace' = 'assign'): void {
  location[how](hrefOf(link));
}
