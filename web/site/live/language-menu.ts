// The masthead's links to this page in the other languages.
import { not_saved } from '../../../assets/strings/en/pages/languages.json';
import { h } from '../../elements/dom';
import { siteRoot } from './place';

/** With no network, a language that has not been installed would open on the browser's own page of error. */
async function canOpen({ hreflang }: HTMLAnchorElement): Promise<boolean> {
  if (navigator.onLine || !navigator.serviceWorker?.controller) return true;
  const { href } = new URL(hreflang === 'en' ? '' : `${hreflang}/`, siteRoot());
  return (await navigator.serviceWorker.getRegistration(href))?.scope === href;
}

export function enhanceLanguageMenu(): void {
  const menu = document.querySelector<HTMLDetailsElement>('.language-menu');
  if (!menu) return;
  const links = [...menu.querySelectorAll('a')];
  const note = h('small', {}, not_saved);
  // The address holds what the page shows, and is brought up to date as a link is pressed.
  const carry = (): void => {
    for (const link of links) Object.assign(link, { search: location.search, hash: location.hash });
  };
  for (const type of ['click', 'pointerdown']) menu.addEventListener(type, carry);
  menu.ontoggle = async () => {
    for (const link of links) link.hidden = !(await canOpen(link));
    if (links.some(({ hidden }) => hidden)) menu.lastElementChild?.append(note);
    else note.remove();
  };
  addEventListener('click', ({ target }) => menu.contains(target as Node) || menu.removeAttribute('open'));
  menu.onkeydown = ({ key }) => {
    if (key === 'Escape') menu.open = false;
  };
}
