import { h } from '../../elements/dom';
import { pageWords } from '../../words/fill';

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

// English has many ways with dates, and the device knows its own.
const { folder, numbers } = pageWords.language;
export const shortTime = (time: number): string =>
  new Date(time).toLocaleString(folder ? numbers : undefined, { dateStyle: 'medium', timeStyle: 'short' });
