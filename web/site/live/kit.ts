// What the pages' scripts share.
import site from '../../../assets/text/pages/site.json';
import { button, firstBytes, h, keyedList } from '../../elements/dom';
import type { ExhibitElement } from '../../elements/exhibit';
import type { LabElement } from '../../elements/lab';
import type { Runtime } from '../../elements/runtime';
import type { CoreBinary, Outcome } from '../../package/binaries';
import type { Lesson, Setup } from '../../package/types';
import { recall, remember } from './storage';

/** The one that coldplate.js made, so that nothing is fetched twice. */
export const runtime = (): Runtime => (customElements.get('coldplate-lab') as typeof LabElement).runtime;

export const fill = (sentence: string, values: Record<string, string | number>): string =>
  sentence.replace(/\{(\w+)\}/g, (_, key) => `${values[key]}`);

export const subjectOf = (setup: Setup): ['lab' | 'exhibit', string] =>
  'lab' in setup ? ['lab', setup.lab] : ['exhibit', setup.exhibit];

export function widgetOf(setup: Setup): HTMLElement {
  const [kind, id] = subjectOf(setup);
  return Object.assign(h(`coldplate-${kind}`, { [kind]: id, base: recall('address') || null }), { state: setup });
}

/** Buttons for an exhibit's variants, which the widget itself leaves to its page. See teach-pages.ts for the names. */
export function variantPicker(widget: HTMLElement): HTMLElement {
  const element = h('div', { class: 'kinds', role: 'group', 'aria-label': site.exhibit.variants, hidden: true });
  if (!widget.matches('coldplate-exhibit')) return element;
  const exhibit = widget as ExhibitElement;
  const names = JSON.parse(document.querySelector<HTMLElement>('[data-variant-names]')?.dataset.variantNames ?? '{}');
  const setButtons = keyedList<[string, string]>(
    element,
    ([id]) => id,
    ([variant, name]) => {
      const choice = button(name, () => Object.assign(exhibit, { state: { variant } }));
      return {
        element: choice,
        update: () => choice.setAttribute('aria-pressed', `${exhibit.state.variant === variant}`),
      };
    },
  );
  const update = (): void => {
    setButtons(Object.entries(names[exhibit.state.exhibit] ?? {}));
    element.hidden = element.children.length < 2;
  };
  exhibit.addEventListener('change', update);
  update();
  return element;
}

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

/** Runs `use` once the core binary has come, and offers to try again if it does not. */
export async function withCore(parent: Element, use: (core: CoreBinary) => void): Promise<void> {
  let core: CoreBinary;
  try {
    core = await runtime().core();
  } catch (error) {
    const { element, show } = notices();
    const retry = button(site.retry, () => {
      element.remove();
      void withCore(parent, use);
    });
    show([`${site.load_failed} ${(error as Error).message}`], retry);
    return parent.prepend(element);
  }
  if (parent.isConnected) use(core);
}

export function field(label: string | HTMLElement, control: HTMLElement, help?: string): HTMLElement {
  const labelled = h('label', { class: 'labelled' }, h('span', {}, label), control);
  if (!help) return labelled;
  const hint = h('small', { id: `hint-${Math.random().toString(36).slice(2)}` }, help);
  control.setAttribute('aria-describedby', hint.id);
  return h('div', {}, labelled, hint);
}

export function textBox(
  value: string,
  onInput: (text: string) => void,
  rows = 0,
): HTMLInputElement | HTMLTextAreaElement {
  const box = rows ? h('textarea', { rows }) : h('input', { type: 'text', autocomplete: 'off' });
  Object.assign(box, { value, dir: 'auto', oninput: () => onInput(box.value) });
  return box;
}

export function menu(options: [string, string][], value: string, onChange: (id: string) => void): HTMLSelectElement {
  const select = h('select', {}, ...options.map(([id, label]) => h('option', { value: id }, label)));
  return Object.assign(select, { value, onchange: () => onChange(select.value) });
}

/** Kolibri's frame submits no forms, so Enter is wired up by hand. */
export function onEnter(box: HTMLElement, act: () => void): void {
  box.addEventListener('keydown', ({ key, isComposing }) => key === 'Enter' && !isComposing && act());
}

export function lessonPicker(core: CoreBinary, use: (read: Outcome<Lesson>) => void): HTMLElement[] {
  const picker = h('input', { type: 'file', hidden: true });
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const bytes = await firstBytes(file, core.maxLessonBytes);
    picker.value = '';
    use(bytes ? core.readLesson(bytes) : { problem: { field: 'lesson', message: site.unreadable_file } });
  };
  return [button(site.open_file, () => picker.click()), picker];
}

/** Asks where students will open the museum, unless they can open this very copy. */
export function addressField(core: CoreBinary, onChange: (address: string) => void): HTMLElement {
  const box = textBox(recall('address'), (address) => {
    remember('address', address);
    onChange(address);
  });
  Object.assign(box, { inputMode: 'url', autocapitalize: 'off', spellcheck: false });
  const element = Object.assign(field(site.address.label, box, site.address.help), { hidden: true });
  void runtime()
    .museum()
    .then((own) => {
      const shared = core.share({ exhibit: 'module' }, [own]);
      element.hidden = 'value' in shared && shared.value.qr !== '';
    });
  return element;
}

/** For a learning platform: see web/entries/scorm.ts. */
export function reportProgress(detail: { percent: number; complete: boolean }): void {
  document.dispatchEvent(new CustomEvent('coldplate-progress', { detail }));
}
