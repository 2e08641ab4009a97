// A lesson's questions as one form: what is typed is kept, scored and reported.
import { student as words } from '../../../../assets/strings/en/pages/teach.json';
import type { Work } from '../../../../build/types/core';
import { h, setText } from '../../../elements/dom';
import type { CoreBinary } from '../../../package/binaries';
import type { WholeLesson } from '../../../package/types';
import { firstNumberIn, promptOf, type SheetContent } from '../../../sheet/content';
import { notices } from '../notices';
import { platformId, reportProgress, resumedWork } from '../platform';
import { subjectOf } from '../widgets';
import { Answers } from './answers';
import { partNamed } from './controls';
import { Desk } from './desk';
import { handIn } from './hand-in';
import { ownCopy } from './own-copy';
import { type Asked, ask, type Form, isCheckable } from './question';
import { who } from './who';

export interface LessonForm {
  top: HTMLElement[];
  parts: Asked[];
  /** A list for each step. */
  questions: Asked[][];
  end: HTMLElement;
}

const answersTo = (
  desk: Desk,
  id: string,
  { version, level, seed }: Pick<Work, 'version' | 'level' | 'seed'>,
): Answers => new Answers(desk, `${id}:${version}:${level}:${seed}`);

const mostInStep = 12;

/** Version 0.1.0 kept an answer under the lesson's title and the question's place and words. */
function adoptReleased(answers: Answers, { title, sections, copies: [copy] }: SheetContent): void {
  const translate = (name: string): string => partNamed(copy.parts, name);
  const wanted = sections.flatMap(({ setup }, step) => {
    const start = `${title} ${step} ${subjectOf(setup)[1]}`;
    const parts = copy.parts.map((part) => ({
      question: part.id,
      keys: [`${start} ${promptOf(part)}`],
      ...(part.kind === 'part' && { translate }),
    }));
    const prompts = (copy.questions[step] ?? []).map(promptOf);
    const others = (copy.questions[step] ?? []).map(({ id }, at) => {
      // A later version of a ready lesson asks some of the same questions in other places.
      const isAlone = prompts.filter((prompt) => prompt === prompts[at]).length === 1;
      const places = isAlone ? [at, ...Array(mostInStep).keys()] : [at];
      return { question: id, keys: places.map((place) => `${start} ${place} ${prompts[at]}`) };
    });
    return [...parts, ...others];
  });
  answers.adopt(wanted);
}

/** Adds what a learning platform kept from another device. Whatever that replaces stays here as earlier work. */
function resume(core: CoreBinary, desk: Desk, lesson: WholeLesson): void {
  const read = core.readKeptWork(resumedWork(platformId(lesson)));
  if (!('value' in read) || read.value.lesson !== lesson.id) return;
  const answers = answersTo(desk, lesson.id, read.value);
  const { changes, replaces } = core.mergeAnswers(answers.all(), read.value.answers);
  if (replaces) desk.copy();
  for (const answer of changes) answers.put(answer);
}

/** `onSwap` is called when the device passes to another student. With no `signal` it is a preview, which stores nothing. */
export function lessonForm(
  core: CoreBinary,
  lesson: WholeLesson,
  sheet: SheetContent,
  onSwap: () => void,
  signal?: AbortSignal,
): LessonForm {
  const desk = new Desk(!signal);
  const answers = answersTo(desk, lesson.id, lesson);
  const [copy] = sheet.copies;
  const warning = notices();
  warning.element.classList.add('in-view');
  const score = h('p', { class: 'tally' });

  const tally = (): ReturnType<CoreBinary['tally']> =>
    core.tally(all.map(({ question, whole }) => ({ ...answers.get(question.id), question, typed: whole() })));
  const work = (): Work => ({
    lesson: lesson.id,
    version: lesson.version,
    level: lesson.level,
    seed: lesson.seed,
    title: sheet.title,
    source,
    student: desk.student,
    name: desk.name,
    time: Date.now(),
    answers: answers.all(),
  });
  const source = core.museumLink(lesson);
  const showTotals = (): ReturnType<typeof tally> => {
    const now = tally();
    setText(score, now.text);
    warning.show(desk.records.allKept() ? [] : [words.not_kept]);
    name.refresh();
    reading.refresh();
    // A code or a link that is on show would no longer be of this work.
    sending.withdraw();
    return now;
  };
  const showAll = (): void => {
    adoptReleased(answers, sheet);
    for (const asked of all) asked.refresh();
    showTotals();
  };
  let checkingAll = false;
  const onChange = (question: string): void => {
    if (checkingAll) return;
    const { percent, answered, questions, complete } = showTotals();
    const location = question.split('/')[0] ?? '';
    if (signal)
      reportProgress({
        lesson: platformId(lesson),
        percent,
        answered: answered / questions,
        complete,
        location,
        work: core.keptWork(work()),
      });
  };
  const checkAll = (): void => {
    const due = all.filter(({ question, whole }) => isCheckable(question) && whole());
    checkingAll = true;
    for (const { check } of due) check();
    checkingAll = false;
    for (const { question } of due.slice(-1)) onChange(question.id);
  };

  const form: Form = { core, sheet, answers, onChange };
  const parts = copy.parts.map((part) => ask(form, part, ''));
  const questions = copy.questions.map((asked, step) =>
    asked.map((question, at) => ask(form, question, `${firstNumberIn(copy, step) + at}`)),
  );
  const all = [...parts, ...questions.flat()];
  const name = who(desk, showTotals, () => {
    showAll();
    onSwap();
  });
  const reading = ownCopy({ ...form, all, name: () => desk.name, score: () => tally().text, checkAll });
  const sending = handIn(core, {
    name: () => desk.name,
    setName: (typed) => desk.typeName(typed),
    finish() {
      desk.settle();
      checkAll();
      showTotals();
      return work();
    },
  });

  if (signal) {
    adoptReleased(answers, sheet);
    resume(core, desk, lesson);
    const follow = (): void => {
      desk.refresh();
      showAll();
    };
    desk.records.onChangedElsewhere(follow, signal);
  }
  showAll();
  const end = h('section', { class: 'hand-in' }, h('h2', {}, words.hand_in), score, ...sending.elements);
  end.append(h('small', {}, words.private), ...reading.elements);
  return { top: [name.element, warning.element], parts, questions, end };
}
