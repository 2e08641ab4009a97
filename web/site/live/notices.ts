import { h } from '../../elements/dom';

export interface Notices {
  element: HTMLElement;
  show(texts: string[], action?: HTMLElement): void;
}

export function notices(): Notices {
  const element = h('div', { class: 'link-notice', role: 'alert' });
  let shown = '';
  return {
    element,
    show(texts, action) {
      // Saying the same again at every keystroke would drown a screen reader.
      if (!action && shown === texts.join()) return;
      shown = action ? '\0' : texts.join();
      element.replaceChildren(...texts.map((text) => h('p', {}, text)), ...(action ? [action] : []));
    },
  };
}
