// The tabs that show a finished lesson: Preview, Print and Share.
import { builder as words } from '../../../../assets/strings/en/pages/teach.json';
import { button, h } from '../../../elements/dom';
import { download } from '../../../elements/transfer';
import type { CoreBinary } from '../../../package/binaries';
import { unwrap } from '../../../package/outcome';
import type { WholeLesson } from '../../../package/types';
import { fill } from '../../../words/fill';
import { failureText } from '../core';
import { lessonView } from '../lesson/view';
import { notices } from '../notices';
import { addressField } from '../pickers';
import { sheetMaker } from '../sheet-maker';
import { recall } from '../storage';
import { museumWith } from './one-file';
import { scormPanel } from './scorm';
import type { Tell } from './telling';

export type View = 'preview' | 'sheet' | 'share';

function sharing(core: CoreBinary, lesson: WholeLesson, tell: Tell): HTMLElement {
  const share = Object.assign(h('coldplate-share', { base: recall('address') }), { subject: lesson });
  const save = button(words.save_page, async () => {
    try {
      download(`${unwrap(core.share(lesson, [])).fileName}.html`, await museumWith(core, lesson), 'text/html');
    } catch (error) {
      tell([failureText(error)]);
    }
  });
  const address = addressField(core, (base) => share.setAttribute('base', base));
  return h(
    'div',
    { class: 'share-tab' },
    address,
    share,
    h('div', { class: 'panel' }, h('h3', {}, words.no_network), h('p', {}, words.save_page_help), save),
    scormPanel(core, lesson),
  );
}

function printing(core: CoreBinary, lesson: WholeLesson): HTMLElement {
  const { element, sheet } = sheetMaker(core);
  sheet.lesson = lesson;
  return element;
}

function leftOut(core: CoreBinary, { steps }: WholeLesson): string[] {
  return steps.flatMap(({ questions }, step) =>
    questions.flatMap((question, index) =>
      core.answerRead(question).kind === 'unfinished'
        ? [fill(words.left_out, { step: step + 1, question: index + 1 })]
        : [],
    ),
  );
}

export function viewOf(core: CoreBinary, view: View, typed: WholeLesson, tell: Tell): HTMLElement {
  const whole = core.wholeLesson(typed);
  if ('problem' in whole) return h('p', { class: 'panel' }, whole.problem.message);
  const lesson = whole.value;
  if (lesson.steps.length === 0) return h('p', { class: 'panel' }, words.no_steps);
  const unfinished = notices();
  unfinished.show(leftOut(core, lesson));
  const views = {
    preview: () => h('div', { class: 'preview' }, lessonView(core, lesson)),
    sheet: () => printing(core, lesson),
    share: () => sharing(core, lesson, tell),
  };
  return h('div', {}, unfinished.element, views[view]());
}
