// Keeps a page's address and its widgets in step.
import { h } from '../../elements/dom';
import type { ExhibitElement } from '../../elements/exhibit';
import type { LabElement } from '../../elements/lab';

type Widget = ExhibitElement | LabElement;

// Safari throws after 100 history updates in 30 seconds, so the address waits for a control to settle.
const settleMilliseconds = 400;

function showNotices(notices: string[], beside: Element | null): void {
  document.querySelector('.link-notice')?.remove();
  if (notices.length === 0) return;
  const notice = h('div', { class: 'link-notice', role: 'alert' }, ...notices.map((text) => h('p', {}, text)));
  if (beside) beside.before(notice);
  else document.querySelector('main')?.prepend(notice);
}

/** The page's widget for a set-up. The embed page has none of its own, and makes one. */
function widgetFor(kind: 'lab' | 'exhibit', id: string): Widget | null {
  const frame = document.querySelector('.embed');
  if (!frame) return document.querySelector(`coldplate-${kind}[${kind}="${id}"]`);
  const widget = frame.querySelector<Widget>(`coldplate-${kind}`) ?? h(`coldplate-${kind}`, { [kind]: id });
  if (!widget.isConnected) frame.replaceChildren(widget);
  return widget;
}

async function restore(): Promise<void> {
  // Any other fragment is a place in the page.
  const settings = location.hash || (/\/(labs|exhibits)\/[^/]+$/.test(location.pathname) ? location.search : '');
  if (!settings.includes('=') && !document.querySelector('.embed')) return;
  const links = customElements.get('coldplate-lab') as typeof LabElement;
  try {
    const { setup, warnings } = await links.fromLink(location.pathname + settings);
    // A lab that drives an exhibit sets its count as it loads, and the link must have the last word.
    await Promise.all([...document.querySelectorAll('coldplate-lab')].map((lab) => lab.ready));
    const widget = 'lab' in setup ? widgetFor('lab', setup.lab) : widgetFor('exhibit', setup.exhibit);
    if (!widget) return location.replace(new URL(await links.toLink(setup), siteRoot()));
    widget.state = 'lab' in setup ? { locked: [], hide: [], ...setup } : setup;
    showNotices(warnings, widget);
    // Scrolling inside a frame would drag its parent page along.
    if (window === window.top) (document.querySelector('.link-notice') ?? widget).scrollIntoView({ block: 'nearest' });
  } catch (error) {
    showNotices([(error as Error).message], document.querySelector('coldplate-exhibit, coldplate-lab'));
  }
  document.body.dataset.shown = '';
}

function siteRoot(): string {
  return (document.querySelector('script[src$="coldplate.js"]') as HTMLScriptElement).src;
}

export async function connectLinks(): Promise<void> {
  let timer = 0;
  addEventListener('hashchange', () => {
    clearTimeout(timer);
    void restore();
  });
  document.addEventListener('change', ({ target }) => {
    if (!(target as Element).matches('coldplate-exhibit, coldplate-lab')) return;
    clearTimeout(timer);
    timer = window.setTimeout(async () => {
      const link = await (customElements.get('coldplate-lab') as typeof LabElement).toLink((target as Widget).state);
      history.replaceState(null, '', link.slice(link.indexOf('#')));
    }, settleMilliseconds);
  });
  await restore();
}
