// Registers the service worker, and keeps the mark that says whether the museum is ready offline.
import { offline as words } from '../../../assets/strings/en/pages/site.json';
import { button, h } from '../../elements/dom';
import { binariesSettled } from './core';
import { hrefOf, pagePath } from './place';
import { type AnyWidget, anyWidget } from './widgets';

type Status = keyof typeof words.marks;

/** The worker counts what is really in its cache, since Safari empties that after a week unused. */
function ask(worker: ServiceWorker, request: 'count' | 'mend' | 'languages'): Promise<number> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data.missing);
    worker.postMessage(request, [port2]);
  });
}

/** Its visitors may choose any language, and its own words may have come before the worker did. */
async function saveForKiosk(worker: ServiceWorker): Promise<void> {
  const words = document.querySelector('main > [words]')?.getAttribute('words');
  if (words) await fetch(words).catch(() => undefined);
  await ask(worker, 'languages');
}

const retryMilliseconds = 30_000;
const failed = (): boolean => document.querySelector('.offline-mark[data-status="failed"]') !== null;

async function follow(show: (status: Status, ...more: HTMLElement[]) => void): Promise<void> {
  const workers = navigator.serviceWorker;
  const known = await workers.getRegistration(hrefOf('.'));
  let registration = known?.scope === hrefOf('.') ? known : await workers.register(hrefOf('sw.js'));
  // A browser that blocks workers may answer with nothing.
  if (!registration) return show('failed');
  let mended = false;
  const look = async (): Promise<void> => {
    const { active, installing, waiting } = registration;
    for (const worker of [active, installing, waiting]) worker?.addEventListener('statechange', look, { once: true });
    if (active?.state !== 'activated') return show(active || installing || waiting ? 'saving' : 'failed');
    if ((await ask(active, 'count')) > 0) {
      if (mended || installing) return show(installing ? 'saving' : 'failed');
      mended = true;
      show('saving');
      if ((await ask(active, 'mend')) > 0) return show('failed');
    }
    if (pagePath() === 'kiosk.html') await saveForKiosk(active);
    if (!waiting) return show('ready');
    show(
      'ready',
      button(words.update, () => waiting.postMessage('take-over')),
    );
  };
  // An open page must never mix its own scripts with another version's binaries.
  if (workers.controller?.scriptURL === hrefOf('sw.js'))
    workers.addEventListener('controllerchange', () => location.reload());
  const retry = async (): Promise<void> => {
    mended = false;
    try {
      // A first install that fails takes its registration with it.
      if (registration.active) await registration.update();
      else registration = await workers.register(hrefOf('sw.js'));
    } catch {
      // There is no network, which the mark is about to allow for.
    }
    registration.onupdatefound = look;
    await look();
  };
  // Wifi that drops packets never tells the browser that it has gone.
  setInterval(() => failed() && retry(), retryMilliseconds);
  addEventListener('online', retry);
  await look();
  await retry();
}

// A frame is someone else's page, and a learning platform keeps its own copy.
const isOwnPage = (): boolean => window === window.top && document.querySelector('link[rel="manifest"]') !== null;

/** By trying, since a browser may have service workers and yet refuse them. */
export async function canKeepOffline(): Promise<boolean> {
  if (!isOwnPage() || !('serviceWorker' in navigator)) return false;
  const workers = navigator.serviceWorker;
  return Boolean(workers.controller ?? (await workers.register(hrefOf('sw.js')).catch(() => undefined)));
}

export function keepOffline(): void {
  const mark = document.querySelector<HTMLElement>('.offline-mark');
  const show = (status: Status, ...more: HTMLElement[]): void => {
    if (!mark || (mark.dataset.status === status && mark.children.length === more.length + 1)) return;
    mark.dataset.status = status;
    mark.replaceChildren(h('span', { title: words.help[status] }, words.marks[status]), ...more);
  };
  if (!isOwnPage()) return;
  if (!('serviceWorker' in navigator)) {
    show('impossible');
    return;
  }
  // The page's own files come first on a slow network. A lesson has no widgets until its binary has come.
  binariesSettled()
    .then(() => Promise.all([...document.querySelectorAll<AnyWidget>(anyWidget)].map(({ ready }) => ready)))
    .then(() => follow(show))
    .catch(() => show('failed'));
}
