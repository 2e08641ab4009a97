// What a student answers each kind of question with.
import { student as words } from '../../../../assets/strings/en/pages/teach.json';
import { h } from '../../../elements/dom';
import { type Question, type SheetContent, stages } from '../../../sheet/content';
import { field, menu, onEnter, textBox } from '../forms';
import { newId } from '../storage';

export interface Controls {
  elements: HTMLElement[];
  show(typed: string[]): void;
}

export interface Answering {
  type(stage: number, text: string): void;
  check(): void;
}

/** A part's name is kept as the id of the question that it answers, which no translation changes. */
export const partNamed = (parts: Question[], name: string): string =>
  parts.find((part) => part.kind === 'part' && part.answer === name)?.id ?? '';

function written(elements: HTMLElement[], boxes: (HTMLInputElement | HTMLTextAreaElement)[]): Controls {
  return {
    elements,
    show(typed) {
      // Setting an equal value would move the caret.
      for (const [stage, box] of boxes.entries())
        if (box.value !== (typed[stage] ?? '')) box.value = typed[stage] ?? '';
    },
  };
}

function choices({ prompt, options }: Question & { kind: 'choice' }, { type, check }: Answering): Controls {
  const name = newId();
  const rows = options.map(({ id, text }) => {
    const radio = Object.assign(h('input', { type: 'radio', name, value: id }), { onchange: () => type(0, id) });
    onEnter(radio, check);
    return { radio, label: h('label', { class: 'tick' }, radio, h('span', { dir: 'auto' }, text)) };
  });
  const asked = h('p', { id: name, class: 'told' }, prompt);
  const group = h('div', { class: 'options', role: 'radiogroup', 'aria-labelledby': name });
  group.append(...rows.map(({ label }) => label));
  return {
    elements: [asked, group],
    show([chosen]) {
      for (const { radio } of rows) radio.checked = radio.value === chosen;
    },
  };
}

function partName(question: Question & { kind: 'part' }, parts: Question[], { type }: Answering): Controls {
  const names = question.choices.map((name): [string, string] => [name, name]);
  const select = menu([['', words.choose], ...names], '', (name) => type(0, partNamed(parts, name)));
  return {
    elements: [field(question.prompt, select)],
    show([id]) {
      select.value = question.choices.find((name) => partNamed(parts, name) === id) ?? '';
    },
  };
}

export function controlsFor(sheet: SheetContent, question: Question, answering: Answering): Controls {
  if (question.kind === 'choice') return choices(question, answering);
  if (question.kind === 'part') return partName(question, sheet.copies[0].parts, answering);
  const box = (stage: number, rows: number): HTMLInputElement | HTMLTextAreaElement =>
    textBox('', (text) => answering.type(stage, text), rows);
  if (question.kind === 'inquiry') {
    const boxes = stages.map((_, index) => box(index, 2));
    const fields = stages.map((stage, index) =>
      field(
        h('span', {}, h('strong', {}, `${sheet.words[stage]}.`), ` ${question[stage]}`),
        boxes[index] as HTMLElement,
      ),
    );
    return written(fields, boxes);
  }
  const input = box(0, question.kind === 'words' ? 2 : 0);
  if (question.kind === 'words') return written([field(question.prompt, input)], [input]);
  Object.assign(input, { spellcheck: false, autocapitalize: 'off', enterKeyHint: 'done' });
  onEnter(input, answering.check);
  return written([field(question.prompt, h('span', { class: 'with-unit' }, input, question.unitName))], [input]);
}
