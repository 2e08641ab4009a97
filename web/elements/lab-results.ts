import type { Command, LabPanel as Panel } from '../../build/types/labs';
import type { Step } from '../package/types';
import { readsRightToLeft } from '../words/bidi';
import type { Worded } from '../words/message';
import type { Words } from '../words/words';
import { button, h, keyedList, type Row, setAttributes, setText } from './dom';
import type { WidgetText } from './strings';

type LabPanel = Worded<Panel>;

/** The question, its figure and its sentence. An offer stands in the note's place, so that nothing moves. */
export function labAnswer(
  words: Words,
  send: (command: Command) => void,
): { elements: HTMLElement[]; update(panel: LabPanel): void } {
  const question = h('p', { class: 'question', tabindex: -1 });
  const figures = h('p', { class: 'answer' });
  const sentence = h('p', { class: 'sentence' });
  const summary = h('p', { class: 'summary unseen', 'aria-live': 'polite' });
  const figure = (text: string, note: string | HTMLElement, pinned: string): HTMLElement[] =>
    text ? [h('span', {}, h('b', {}, text), ' ', h('span', {}, note, h('small', {}, pinned)))] : [];
  const offerButton = ({ label, changes }: LabPanel['offer']): HTMLElement => {
    const made = button(label, () => {
      // The button is about to go.
      question.focus({ preventScroll: true });
      send({ id: 'tap', value: changes });
    });
    made.classList.add('offer');
    return made;
  };
  return {
    elements: [question, figures, sentence, summary],
    update({ answer, offer, pinnedFigure, pinnedSecondFigure, tone, summary: said }) {
      setText(question, answer.question);
      figures.dataset.tone = tone;
      // The stylesheet sets a long figure smaller, so that it keeps to one line.
      const ems = (text: string, bold = false): number => (words.measure(text, 100, bold) ?? 55 * text.length) / 100;
      const noteEms = offer.label ? ems(offer.label, true) + 1.8 : ems(answer.note);
      const beside = Math.max(noteEms, 1.8 * ems(answer.secondFigure, true) + ems(answer.secondNote));
      const tightened = words.language.direction === 'rtl' ? 0 : 0.035 * answer.figure.length;
      figures.style.setProperty('--ems', `${ems(answer.figure, true) - tightened}`);
      figures.style.setProperty('--beside', `${14 * beside + (beside ? 20 : 8)}`);
      figures.classList.toggle('two', answer.secondFigure !== '');
      figures.replaceChildren(
        ...figure(answer.figure, offer.label ? offerButton(offer) : answer.note, pinnedFigure),
        ...figure(answer.secondFigure, answer.secondNote, pinnedSecondFigure),
      );
      sentence.replaceChildren(
        ...answer.sentence
          .replace(/(\d) (?=\S{1,3}\b)/g, '$1\u00a0')
          .split('*')
          .map((text, index) => (index % 2 ? h('b', {}, text) : text)),
      );
      setText(summary, said);
    },
  };
}

function stepItem({ title, formula, numbers, result, source }: Step): HTMLElement {
  const sum = h(
    'p',
    { class: 'sum', dir: readsRightToLeft(numbers) ? 'rtl' : 'ltr' },
    `${numbers} `,
    h('span', {}, '→'),
    ' ',
    h('b', { dir: 'auto' }, result),
  );
  return h('li', {}, h('strong', {}, title), h('p', {}, formula), sum, h('small', {}, source));
}

function readoutItem({ key, label, text, pinned }: LabPanel['readouts'][number]): HTMLElement {
  const figure = h('dd', {}, text, h('small', {}, pinned));
  return h('div', { class: 'readout', 'data-output': key }, h('dt', {}, label), figure);
}

/** Every result, and the steps that lead to them. */
export function labWorking(): Row<LabPanel> {
  const readouts = h('dl', { class: 'readouts' });
  const steps = h('ol');
  return {
    element: h('div', {}, readouts, steps),
    update(panel) {
      readouts.replaceChildren(...panel.readouts.map(readoutItem));
      steps.replaceChildren(...panel.steps.map(stepItem));
    },
  };
}

export function labChallenges(words: WidgetText): Row<LabPanel> {
  const list = h('ul');
  const setChallenges = keyedList<LabPanel['challenges'][number]>(
    list,
    ({ prompt }) => prompt,
    ({ prompt }) => {
      const outcome = h('small', { 'aria-live': 'polite' });
      const element = h('li', {}, h('span', {}, prompt), outcome);
      return {
        element,
        update({ met, praise }) {
          setAttributes(element, { 'data-met': met });
          setText(outcome, met ? `${words.done} ${praise}` : '');
        },
      };
    },
  );
  return {
    element: h('div', { class: 'challenges' }, h('p', { class: 'kicker' }, words.challenges), list),
    update: (panel) => setChallenges(panel.challenges),
  };
}
