// Where the visitor is. The one-file museum keeps a page's path in the fragment, ahead of that page's own.
import { reportLeaving } from './platform';

export const inOneFile = document.documentElement.hasAttribute('data-one-file');
const script = document.querySelector<HTMLScriptElement>('script[src$="coldplate.js"]')?.src ?? location.href;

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

/** For a link from the site's root. */
export function hrefOf(link: string): string {
  return inOneFile ? `#${link}` : new URL(link, script).href;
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

/** Opens another page of the museum. */
export function go(link: string, how: 'assign' | 'replace' = 'assign'): void {
  if (!link.startsWith(`${pagePath()}#`)) reportLeaving();
  location[how](hrefOf(link));
}
