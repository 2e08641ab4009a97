// Keeps a page's address and its widgets in step.
import type { StoryElement } from '../../elements/story';
import type { LabsBinary } from '../../package/binaries';
import { unwrap } from '../../package/outcome';
import type { Setup } from '../../package/types';
import { runtime, withBinary } from './core';
import { notices } from './notices';
import { fragment, go, hrefOf, pagePath, writeFragment } from './place';
import { recall } from './storage';
import { type AnyWidget, anyWidget, setUp, subjectOf } from './widgets';

// Safari throws after 100 history updates in 30 seconds, so the address waits for a control to settle.
const settleMilliseconds = 400;

export function showNotices(texts: string[], beside: Element | null): void {
  document.querySelector('.link-notice')?.remove();
  if (texts.length === 0) return;
  const { element, show } = notices();
  show(texts);
  if (beside) beside.before(element);
  else document.querySelector('main')?.prepend(element);
}

const widgets = (): AnyWidget[] => [...document.querySelectorAll<AnyWidget>(anyWidget)];

/** Those whose values are in the address, the latest to change last. */
const touched = new Set<AnyWidget>();

function touch(widget: AnyWidget): void {
  const partners = widget.closest('coldplate-bench')?.querySelectorAll<AnyWidget>(anyWidget) ?? [];
  for (const partner of partners) touched.add(partner);
  touched.delete(widget);
  touched.add(widget);
}

/** The links to a sheet, to its form and to a lab's own page carry the values that this page shows. */
function carry(link: string): void {
  for (const anchor of document.querySelectorAll<HTMLAnchorElement>('a[data-carries]')) {
    const { carries, page, level } = anchor.dataset;
    if (link.startsWith(carries as string))
      anchor.href = hrefOf(`${page}${link.slice(link.indexOf('#'))}${level ? `&level=${level}` : ''}&version=2`);
  }
}

function widgetFor(setup: Setup): AnyWidget | undefined {
  const [kind, id] = subjectOf(setup);
  const ofKind = widgets().filter((widget) => widget.matches(`coldplate-${kind}`));
  return ofKind.find((widget) => (Reflect.get(widget.state, kind) ?? widget.getAttribute(kind)) === id);
}

async function show(labs: LabsBinary, given: string): Promise<void> {
  const { setups, warnings } = unwrap(labs.fromPageLink(given));
  const first = widgetFor(setups[0] as Setup);
  if (!first) return go(unwrap((await runtime().core()).pageFor(given)), 'replace');
  // A lab can hold more than its model can show, and so has the last word.
  for (const setup of [...setups].sort((a, b) => Number('lab' in a) - Number('lab' in b))) {
    const widget = widgetFor(setup);
    if (!widget) continue;
    setUp(widget, setup);
    touch(widget);
    carry(unwrap(labs.toLink(setup)));
  }
  touch(first);
  const whole = first.closest('coldplate-bench') ?? first;
  showNotices(warnings, whole);
  // Scrolling inside a frame would drag its parent page along.
  if (window === window.top) (document.querySelector('.link-notice') ?? whole).scrollIntoView({ block: 'nearest' });
}

async function restore(): Promise<void> {
  const settings = fragment() || (/^(labs|exhibits|stories)\//.test(pagePath()) ? location.search : '');
  // Any other fragment is a place in the page.
  if (!/=|%3D/i.test(settings)) return;
  await withBinary(runtime().labs, document.querySelector('main') as Element, async (labs) => {
    await show(labs, `${pagePath() || 'index.html'}${settings}`).catch((error: Error) =>
      showNotices([error.message], document.querySelector(`coldplate-bench, ${anyWidget}`)),
    );
    document.body.dataset.shown = '';
  });
}

/** Calls back with a link to all that has been changed, once it has stopped changing. */
export function onSettled(use: (link: string) => void, signal?: AbortSignal): void {
  let timer = 0;
  const options = signal ? { signal } : {};
  const write = (labs: LabsBinary): void => {
    timer = 0;
    for (const widget of touched) if (!widget.isConnected) touched.delete(widget);
    const setups = [...touched]
      .reverse()
      .map(({ state }) => state)
      .filter((state) => 'lab' in state || 'exhibit' in state || 'story' in state);
    if (setups.length === 0) return;
    use(unwrap(labs.toPageLink(setups)));
    for (const setup of setups) carry(unwrap(labs.toLink(setup)));
  };
  let flush = (): void => {};
  const cancel = (): void => {
    clearTimeout(timer);
    timer = 0;
  };
  const changed = async ({ target }: Event): Promise<void> => {
    if (!(target as Element).matches(anyWidget)) return;
    // A link has a story's choices, and not how far it has got.
    const { state } = target as AnyWidget;
    if ('story' in state && !touched.has(target as AnyWidget) && !(target as StoryElement).isAltered) return;
    touch(target as AnyWidget);
    // With no network the address stays as it was, and the widget goes on working.
    const labs = await runtime()
      .labs()
      .catch(() => undefined);
    if (!labs) return;
    // A link may be followed just as the wait ends, before `hashchange` has said so.
    const { hash } = location;
    flush = () => timer && location.hash === hash && write(labs);
    cancel();
    timer = window.setTimeout(flush, settleMilliseconds);
  };
  addEventListener('hashchange', cancel, options);
  signal?.addEventListener('abort', cancel);
  document.addEventListener('change', changed, options);
  // A link that is followed at once carries the latest values, and Back finds them again.
  const beforeLeaving = ({ target }: Event): unknown => (target as Element).closest('a') && flush();
  document.addEventListener('click', beforeLeaving, { ...options, capture: true });
}

/** A failed download stops the link and every widget, so one "Try again" is for them all. */
function retryTogether(event: Event): void {
  const selector = '.failure button, main > .link-notice button';
  const [pressed] = event.composedPath();
  if (!event.isTrusted || !(pressed as Element).matches(selector)) return;
  for (const root of [document, ...widgets().map(({ shadowRoot }) => shadowRoot)]) {
    for (const other of root?.querySelectorAll<HTMLElement>(selector) ?? []) if (other !== pressed) other.click();
  }
}

export function connectLinks(signal: AbortSignal): void {
  const base = recall('address');
  if (base) for (const widget of widgets()) widget.setAttribute('base', base);
  addEventListener('hashchange', restore, { signal });
  addEventListener('click', retryTogether, { signal, capture: true });
  onSettled(writeFragment, signal);
  void restore();
}
