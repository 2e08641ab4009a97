import { student as words } from '../../../../assets/strings/en/pages/teach.json';
import { button, h } from '../../../elements/dom';
import type { CoreBinary } from '../../../package/binaries';
import { type Question, type SheetContent, workingOf } from '../../../sheet/content';
import { fill } from '../../../words/fill';
import type { Answers } from './answers';
import { controlsFor } from './controls';

export interface Asked {
  question: Question;
  /** "3", or nothing for a part of the drawing. */
  number: string;
  element: HTMLElement;
  /** Nothing until it is finished. */
  whole(): string;
  check(): void;
  /** Shows what is stored, which another tab or another student may have changed. */
  refresh(): void;
}

export interface Form {
  core: CoreBinary;
  sheet: SheetContent;
  answers: Answers;
  onChange(question: string): void;
}

export const isCheckable = (question: Question): boolean => !('note' in question);

/** One question of the form. What it is marked against shows only once the student has answered. */
export function ask({ core, sheet, answers, onChange }: Form, question: Question, number: string): Asked {
  const feedback = h('div', { class: 'feedback', role: 'status' });
  const whole = (): string => core.wholeAnswer(question, answers.get(question.id).typed);
  /** The answer that the feedback is about. */
  let judged: string | undefined;

  const hide = (): void => {
    judged = undefined;
    feedback.replaceChildren();
  };
  const show = (): boolean => {
    judged = whole();
    const { verdict, message, reply } = core.mark(question, judged, answers.get(question.id).language);
    const marked = verdict !== 'empty' && verdict !== 'unreadable';
    const note = 'note' in question ? question.note : undefined;
    const working = marked ? workingOf(question).map((line) => h('li', {}, line)) : [];
    feedback.dataset.verdict = verdict;
    feedback.replaceChildren(h('strong', {}, marked && note === '' ? words.noted : message));
    if (marked && (note || reply)) feedback.append(h('p', { class: 'told' }, note || reply));
    if (working.length > 0) feedback.append(h('ol', { 'aria-label': words.working }, ...working));
    return marked;
  };
  const check = (): void => {
    if (show()) answers.check(question.id, whole());
    onChange(question.id);
  };
  const controls = controlsFor(sheet, question, {
    check,
    type(stage, text) {
      answers.type(question.id, stage, text);
      hide();
      onChange(question.id);
    },
  });
  const refresh = (): void => {
    const { typed, first } = answers.get(question.id);
    controls.show(typed);
    if (judged === whole() && first) return;
    if (first && first === whole()) show();
    else hide();
  };

  const element = h('li', { class: question.kind }, ...controls.elements);
  if (number) {
    const checker = button(words.check, check);
    checker.setAttribute('aria-label', fill(words.check_number, { number }));
    element.append(checker);
  }
  element.append(feedback);
  return { question, number, element, whole, check, refresh };
}
