import { button } from '../../elements/dom';
import type { LabElement } from '../../elements/lab';
import { loadFailure } from '../../elements/load-failure';
import type { Runtime } from '../../elements/runtime';
import type { CoreBinary } from '../../package/binaries';
import { notices } from './notices';

/** The one that coldplate.js made, so that nothing is fetched twice. */
export const runtime = (): Runtime =>
  (customElements.get('coldplate-lab') as typeof LabElement).runtime.speaking({
    tag: document.documentElement.lang,
    words: '',
    isPagesOwn: true,
  });

export const failureText = (error: unknown): string => loadFailure(error, runtime().words.loading);

const asked: Promise<unknown>[] = [];

/** Once the binaries that the page has asked for have come or failed, and it has had its turn to use them. */
export async function binariesSettled(): Promise<void> {
  // One may lead to another, as a lesson's binary does to its words.
  for (let waitedFor = -1; waitedFor < asked.length; ) {
    waitedFor = asked.length;
    await Promise.allSettled(asked);
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Runs `use` once a binary has come, and offers to try again if it does not. */
export async function withBinary<Binary>(
  fetch: () => Promise<Binary>,
  parent: Element,
  use: (binary: Binary) => void,
): Promise<void> {
  let binary: Binary;
  try {
    const coming = fetch();
    asked.push(coming);
    binary = await coming;
  } catch (error) {
    const { element, show } = notices();
    const retry = button(runtime().words.loading.retry, () => {
      element.remove();
      void withBinary(fetch, parent, use);
    });
    show([failureText(error)], retry);
    return parent.prepend(element);
  }
  if (parent.isConnected) use(binary);
}

export const withCore = (parent: Element, use: (core: CoreBinary) => void): Promise<void> =>
  withBinary(runtime().core, parent, use);
