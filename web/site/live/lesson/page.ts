// lesson.html: the lesson that the link names, or else the ways to open one.
import { open as words } from '../../../../assets/strings/en/pages/teach.json';
import { type Annexed, extras } from '../../../elements/annexes';
import { button, h } from '../../../elements/dom';
import type { CoreBinary } from '../../../package/binaries';
import { unwrap } from '../../../package/outcome';
import type { WholeLesson } from '../../../package/types';
import { runtime, withBinary, withCore } from '../core';
import { field, onEnter, textBox } from '../forms';
import { notices } from '../notices';
import { lessonPicker } from '../pickers';
import { fragment, go, writeFragment } from '../place';
import { recall, remember } from '../storage';
import { subjectOf } from '../widgets';
import { lessonView } from './view';

/** Stands in the fragment for a lesson that came as a file. */
const fromFile = '#file';

/** Takes a short code, or a link that a tablet would otherwise open outside the installed copy. */
function enhanceCodeBox(box: HTMLElement): void {
  const notice = notices();
  const input = textBox('', () => notice.show([]));
  Object.assign(input, { spellcheck: false, autocapitalize: 'characters', enterKeyHint: 'go', className: 'code' });
  input.setAttribute('autocorrect', 'off');
  const open = (): Promise<void> =>
    withCore(box, (core) => {
      const page = core.pageFor(input.value);
      if ('problem' in page) notice.show([page.problem.message]);
      else go(page.value);
    });
  onEnter(input, open);
  box.replaceChildren(h('div', { class: 'row' }, field(words.code, input), button(words.go, open)), notice.element);
}

/** What fetches all that a lesson's form needs, or nothing if that is here. */
function missingFor(core: Annexed, { steps }: WholeLesson): (() => Promise<unknown>) | undefined {
  // One subject's own sheet has a drawing, and borrows questions from its labs.
  if (steps.length === 1) return core.canBuild(extras) ? undefined : runtime().core;
  const strings = runtime().words;
  const absent = steps
    .map(({ setup }) => subjectOf(setup))
    .flatMap(([kind, id]) => [`${kind === 'story' ? 'stories' : `${kind}s`}/${id}`, `sheets/${id}`])
    .filter((subject) => !strings.has(subject));
  return absent.length > 0 ? () => Promise.all(absent.map((subject) => strings.fetch(subject))) : undefined;
}

function run(core: CoreBinary & Annexed, main: HTMLElement, signal: AbortSignal): void {
  const opener = main.querySelector('.opener') as HTMLElement;
  const notice = notices();
  const shown = h('div');
  const plainTitle = document.title;
  let onShow: AbortController | undefined;
  signal.addEventListener('abort', () => onShow?.abort());
  const show = (lesson: WholeLesson | undefined, warnings: string[]): void => {
    onShow?.abort();
    onShow = new AbortController();
    const fetch = lesson && missingFor(core, lesson);
    if (fetch) {
      const { signal: overtaken } = onShow;
      return void withBinary(fetch, main, () => overtaken.aborted || show(lesson, warnings));
    }
    const empty = lesson?.steps.length === 0;
    notice.show(empty ? [words.no_steps] : warnings);
    shown.replaceChildren(...(lesson && !empty ? [lessonView(core, lesson, onShow.signal)] : []));
    opener.hidden = shown.children.length > 0;
    document.title = shown.querySelector('h1')?.textContent ?? plainTitle;
  };
  const read = (): void => {
    // A lesson that was saved as one file carries itself.
    const carried = location.hash === '' && document.querySelector<HTMLElement>('[data-lesson]')?.dataset.lesson;
    if (carried || fragment() === fromFile) {
      const file = core.readLesson(carried || recall('lesson'));
      if ('value' in file) show(file.value, []);
      else show(undefined, [words.file_gone]);
    } else if (fragment().length > 1) {
      const link = core.fromLessonLink(fragment());
      if ('value' in link) show(link.value.lesson, link.value.warnings);
      else show(undefined, [link.problem.message]);
    } else {
      show(undefined, []);
    }
  };
  const picker = lessonPicker(core, (file) => {
    if ('problem' in file) return notice.show([file.problem.message]);
    const kept = remember('lesson', unwrap(core.share(file.value, [])).file);
    if (kept) writeFragment(fromFile);
    show(file.value, kept ? [] : [words.file_not_kept]);
    shown.querySelector('h1')?.focus();
  });
  opener.querySelector('.picker')?.append(...picker);
  main.prepend(notice.element);
  main.append(shown);
  addEventListener('hashchange', read, { signal });
  read();
}

export function startLesson(main: HTMLElement, signal: AbortSignal): void {
  (main.querySelector('.opener') as HTMLElement).hidden = fragment().length > 1;
  enhanceCodeBox(main.querySelector('.code-box') as HTMLElement);
  void withBinary(runtime().leanCore, main, (core) => run(core, main, signal));
}
