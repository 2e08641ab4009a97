import type * as Labs from '../../build/types/labs';
import { readsRightToLeft } from '../words/bidi';
import type { Worded } from '../words/message';
import { h, keyedList, type Row, setAttributes, setText } from './dom';
import { menuOptions } from './menu';
import { menuSearch } from './menu-search';
import { commitAfterPress } from './press';
import type { Strings } from './strings';
import type { Twin } from './twin';
import { wayBack } from './way-back';
import type { Changed } from './widget';

type NumberControl = Worded<Labs.NumberControl>;
type ChoiceControl = Worded<Labs.ChoiceControl>;
type Control = NumberControl | ChoiceControl;
type Send = (command: Labs.Command) => Changed<unknown>;

const mostWithoutSearch = 20;

function labelled(control: Control, field: HTMLElement, ...rest: HTMLElement[]): HTMLElement {
  const { key, label, help } = control;
  setAttributes(field, { id: `field-${key}`, name: key, 'aria-describedby': help ? `help-${key}` : null });
  const explained = help ? [h('small', { id: `help-${key}` }, help)] : [];
  return h('div', { class: 'control', 'data-key': key }, h('label', { for: field.id }, label), ...rest, ...explained);
}

function tick({ place, label, limit }: NumberControl['ticks'][number]): HTMLElement {
  const element = h('span', { 'data-limit': limit }, h('span', {}, label));
  element.style.setProperty('--place', `${place}`);
  return element;
}

/** A limit's label may be long, and the others give way to it. */
function clearRoundLimit(ticks: HTMLElement): void {
  const limit = ticks.querySelector('[data-limit] > span')?.getBoundingClientRect();
  for (const other of limit ? ticks.querySelectorAll<HTMLElement>(':scope > :not([data-limit]) > span') : []) {
    const { left, right } = other.getBoundingClientRect();
    other.style.visibility = limit && left < limit.right + 6 && right > limit.left - 6 ? 'hidden' : '';
  }
}

function numberRow(first: NumberControl, twin: Twin, words: Strings, send: Send): Row<NumberControl> {
  const { key } = first;
  // Text, because a number field would throw away "70B" and "1,5".
  const field = h('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', enterkeyhint: 'done' });
  const slider = twin.slider(key, (value) => send({ id: 'slide', key, value }));
  const box = h(
    'label',
    { class: 'field', dir: readsRightToLeft(first.unit) ? 'rtl' : 'ltr' },
    field,
    h('span', { 'aria-hidden': 'true' }, first.unit),
  );
  const remark = h('p', { class: 'remark', role: 'alert' });
  const ticks = h('div', { class: 'ticks', 'aria-hidden': 'true' });
  const back = wayBack(send, slider.element);
  const element = labelled(first, field, box, slider.element, ticks, remark, back.element);
  const fit = (): void => field.style.setProperty('--letters', `${field.value.length}`);
  let [shown, typable, grouped, ticked] = ['', '', '', ''];

  // It is told once the browser has laid the page out, where measuring at once would make it do so twice.
  const sizes = new ResizeObserver(() => clearRoundLimit(ticks));
  field.setAttribute('aria-label', first.unit ? `${first.label}, ${first.unit}` : first.label);
  field.oninput = fit;
  const showAsFits = (): void => {
    field.value = shown = field.matches(':focus') ? typable : grouped;
    fit();
  };
  // Its separators go while it is edited, since "10,00" could be read in two ways.
  field.addEventListener('focus', () => {
    if (field.value !== shown || shown === typable) return;
    showAsFits();
    field.select();
  });
  field.addEventListener('blur', () => field.value === shown && showAsFits());
  commitAfterPress(field, () => {
    const typed = field.value;
    field.value = shown;
    const { problems, notices } = send({ id: 'type', key, value: typed });
    const refused = problems.length > 0;
    if (refused) field.value = typed;
    setAttributes(field, { 'aria-invalid': refused && 'true' });
    setAttributes(remark, { class: refused ? 'remark problem' : 'remark notice' });
    setText(remark, [...problems.map(({ message }) => message), ...notices].join(' '));
    fit();
  });
  return {
    element,
    update(control) {
      const beingTyped = field.value !== shown && !field.hasAttribute('aria-invalid');
      const before = typable;
      typable = words.typable(control.number) + control.suffix;
      grouped = /^\d{4,}$/.test(typable) ? words.say(control.number) : typable;
      if (!beingTyped || typable !== before) showAsFits();
      setAttributes(field, { disabled: control.locked, 'aria-invalid': null });
      setText(remark, '');
      back.update(control.wayBack);
      slider.update(control.slider);
      if (ticked === JSON.stringify(control.ticks)) return;
      ticked = JSON.stringify(control.ticks);
      ticks.replaceChildren(...control.ticks.map(tick));
      sizes.disconnect();
      sizes.observe(ticks);
    },
  };
}

function choiceRow(first: ChoiceControl, words: Strings, send: Send): Row<ChoiceControl> {
  const select = h('select');
  select.onchange = () => send({ id: 'type', key: first.key, value: select.value });
  const setOptions = menuOptions(select);
  const box = h('div', { class: 'select' }, select);
  const element = labelled(first, select, box);
  element.classList.add('choice');
  const search = first.choices.length > mostWithoutSearch ? menuSearch(select, first.label, words) : undefined;
  if (search) {
    box.prepend(search.button);
    box.after(search.panel);
    element.classList.add('searchable');
  }
  const fitsBeside = 21;
  const isLong = ({ label }: { label: string }): boolean => label.length > fitsBeside;
  element.classList.toggle('wordy', first.choices.filter(isLong).length > Math.max(1, first.choices.length / 8));
  return {
    element,
    update({ choices, value, locked }) {
      // With no choices, they are as they were.
      if (choices.length > 0) {
        setOptions(choices);
        search?.update(choices, locked);
      }
      Object.assign(select, { value, disabled: locked });
    },
  };
}

export interface LabInputs {
  front: HTMLElement;
  back: HTMLElement;
  /** Returns whether a control that was not there before has come among the rest. */
  update(panel: Worded<Labs.LabPanel>, onlyOneInFront: boolean, withRest: boolean): boolean;
}

/** A lab's sliders, fields and menus. */
export function labInputs(twin: Twin, words: Strings, send: Send): LabInputs {
  let title = '';
  let keys: string[] = [];
  const listIn = (parent: HTMLElement): ((controls: Control[]) => void) =>
    keyedList<Control>(
      parent,
      ({ key }) => `${title} ${key}`,
      (first) =>
        ('choices' in first ? choiceRow(first, words, send) : numberRow(first, twin, words, send)) as Row<Control>,
    );
  const front = h('div', { class: 'inputs front' });
  const back = h('div', { class: 'inputs' });
  const [setFront, setBack] = [listIn(front), listIn(back)];
  return {
    front,
    back,
    update({ title: next, controls }, onlyOneInFront, withRest) {
      title = next;
      const inFront = controls.filter((control, index) => control.front && !(onlyOneInFront && index > 0));
      const rest = controls.slice(inFront.length);
      setFront(inFront);
      if (!withRest) return false;
      setBack(rest);
      const before = keys;
      keys = controls.map(({ key }) => key);
      return rest.some(({ key }) => !before.includes(key));
    },
  };
}
