// A teacher's own question, with a typed answer or with options.
import { builder as words } from '../../../../assets/strings/en/pages/teach.json';
import { button, h, setText } from '../../../elements/dom';
import type { OwnOption, WholeQuestion } from '../../../package/types';
import { fill } from '../../../words/fill';
import { field, menu, textBox } from '../forms';
import type { Editing } from './editing';

const fewestOptions = 2;

export const newOption = (editing: Editing): OwnOption => ({ id: editing.newId(), text: '', reply: '' });

function boxFor<Key extends string>(holder: Record<Key, string>, key: Key, changed: () => void, rows = 0) {
  const typed = (text: string): void => {
    holder[key] = text;
    changed();
  };
  return textBox(holder[key], typed, rows);
}

interface Answering {
  element: HTMLElement;
  /** Goes with what was read. */
  offer?: HTMLElement;
}

function typedAnswer(question: WholeQuestion, { core }: Editing, changed: () => void): Answering {
  let read = core.answerRead(question);
  const tolerance = menu([], '', (share) => {
    question.tolerance = Number(share);
    show();
    changed();
  });
  const show = (): void => {
    read = core.answerRead(question);
    tolerance.replaceChildren(...read.tolerances.map(({ share, label }) => h('option', { value: share }, label)));
    tolerance.value = `${question.tolerance}`;
    setText(offer, read.offer);
    offer.hidden = !read.other;
  };
  // The tolerance follows the answer until the teacher chooses one.
  let follows = question.tolerance === read.fittingTolerance;
  tolerance.addEventListener('change', () => {
    follows = false;
  });
  const retyped = (): void => {
    question.answer = answer.value;
    // The box keeps what the teacher types, and the lesson has what every tablet will read alike.
    question.answer = core.answerRead(question).settled || answer.value;
    if (follows) question.tolerance = core.answerRead(question).fittingTolerance;
    show();
    changed();
  };
  const answer = boxFor(question, 'answer', retyped);
  const offer = button('', () => {
    answer.value = read.other;
    retyped();
    answer.focus();
  });
  show();
  const fields = [
    field(words.answer, answer),
    field(words.unit, boxFor(question, 'unit', retyped)),
    field(words.tolerance, tolerance),
  ];
  return { element: h('div', { class: 'typed-answer' }, ...fields), offer };
}

function options(question: WholeQuestion, path: string[], editing: Editing, changed: () => void): Answering {
  const list = h('ol');
  const row = (option: OwnOption, index: number): HTMLElement => {
    const named = (pattern: string): string => fill(pattern, { number: index + 1 });
    const right = h('input', { type: 'radio', name: path.join(), 'aria-label': named(words.options.right) });
    right.checked = question.right === option.id;
    right.onchange = () => {
      question.right = option.id;
      changed();
    };
    const boxes = (['text', 'reply'] as const).map((key) => {
      const box = boxFor(option, key, changed);
      box.setAttribute('aria-label', named(words.options[key]));
      return Object.assign(box, { className: key, placeholder: named(words.options.placeholders[key]) });
    });
    const remove = button('×', () => editing.remove(path, option));
    remove.setAttribute('aria-label', named(words.options.remove));
    remove.disabled = question.options.length <= fewestOptions;
    return h('li', {}, h('label', { class: 'tick' }, right), ...boxes, remove);
  };
  const render = (): void => {
    list.replaceChildren(...question.options.map(row));
    add.hidden = question.options.length >= editing.core.maxOptions;
  };
  const add = button(words.options.add, () => {
    question.options.push(newOption(editing));
    render();
    changed();
    list.querySelector<HTMLElement>('li:last-child .text')?.focus();
  });
  add.classList.add('quiet');
  render();
  return { element: h('fieldset', { class: 'own-options' }, h('legend', {}, words.options.legend), list, add) };
}

export function questionEditor(question: WholeQuestion, stepId: string, number: number, editing: Editing): HTMLElement {
  const told = h('p', { role: 'status' });
  const tell = (): void => {
    const { kind, text } = editing.core.answerRead(question);
    told.dataset.kind = kind;
    setText(told, text);
  };
  const changed = (): void => {
    tell();
    editing.changed();
  };
  const { element, offer } =
    question.options.length > 0
      ? options(question, [stepId, question.id], editing, changed)
      : typedAnswer(question, editing, changed);
  const remove = button(words.remove, () => editing.remove([stepId], question));
  remove.classList.add('quiet');
  remove.setAttribute('aria-label', fill(words.remove_question, { number }));
  tell();
  return h(
    'li',
    { 'data-id': question.id },
    field(fill(words.question, { number }), boxFor(question, 'prompt', changed, 2)),
    element,
    h('div', { class: 'answer-read' }, told, ...(offer ? [offer] : [])),
    remove,
  );
}
