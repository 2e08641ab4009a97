// Which language an element speaks, and in whose words.

export interface Voice {
  /** As `lang` gives it. It need not be one that was built. */
  tag: string;
  /** The address of a museum's own, or nothing. */
  words: string;
  /** False if a kiosk's visitor has chosen another language than the page's. */
  isPagesOwn: boolean;
}

const listeners = new Map<Element, () => void>();
let observer: MutationObserver | undefined;
let chosen = '';

const above = (element: Element): Element | undefined =>
  element.parentElement ?? (element.getRootNode() as ShadowRoot).host;

function tell(): void {
  for (const listener of listeners.values()) listener();
}

export function voiceOf(element: Element): Voice {
  let holder: Element | undefined = element;
  while (holder && !holder.hasAttribute('lang')) holder = above(holder);
  const own = holder?.getAttribute('lang')?.trim().toLowerCase() || 'en';
  const words = element.getAttribute('words') ?? element.closest('coldplate-bench')?.getAttribute('words') ?? '';
  return { tag: chosen || own, words: words.trim(), isPagesOwn: !chosen || own.split('-')[0] === chosen };
}

/** A kiosk's visitor chooses for the whole page. With nothing, each element goes back to its own. */
export function chooseLanguage(id = ''): void {
  chosen = id;
  tell();
}

/** Calls back when an element's voice may have changed. With no listener, it stops. */
export function watchVoice(element: Element, listener?: () => void): void {
  listeners.delete(element);
  if (!listener) return;
  listeners.set(element, listener);
  observer ??= new MutationObserver(tell);
  for (let node: Element | undefined = element; node; node = (node.getRootNode() as ShadowRoot).host)
    observer.observe(node.getRootNode(), { subtree: true, attributeFilter: ['lang', 'words'] });
}
