import words from '../../../assets/text/widget.json';
import { button } from '../../elements/dom';
import type { LabElement } from '../../elements/lab';
import type { Runtime } from '../../elements/runtime';
import type { CoreBinary } from '../../package/binaries';
import { notices } from './notices';

/** The one that coldplate.js made, so that nothing is fetched twice. */
export const runtime = (): Runtime => (customElements.get('coldplate-lab') as typeof LabElement).runtime;

/** Runs `use` once the core binary has come, and offers to try again if it does not. */
export async function withCore(parent: Element, use: (core: CoreBinary) => void): Promise<void> {
  let core: CoreBinary;
  try {
    core = await runtime().core();
  } catch (error) {
    const { element, show } = notices();
    const retry = button(words.retry, () => {
      element.remove();
      void withCore(parent, use);
    });
    show([`${words.load_failed} ${(error as Error).message}`], retry);
    return parent.prepend(element);
  }
  if (parent.isConnected) use(core);
}
