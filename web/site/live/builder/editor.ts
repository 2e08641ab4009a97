import site from '../../../../assets/strings/en/pages/site.json';
import { sheet as sheetWords, builder as words } from '../../../../assets/strings/en/pages/teach.json';
import { levels } from '../../../../assets/strings/en/sheet.json';
import { button, disclosure, h } from '../../../elements/dom';
import type { CoreBinary } from '../../../package/binaries';
import { unwrap } from '../../../package/outcome';
import type { Level, Setup, WholeLesson, WholeStep } from '../../../package/types';
import { fill } from '../../../words/fill';
import { field, menu, textBox } from '../forms';
import { subjectOf } from '../widgets';
import type { Draft } from './drafts';
import type { Editing } from './editing';
import { kindOf, type Piece, putBack, takeOut, unusedId } from './pieces';
import { type StepCard, stepCard } from './step';
import type { Tell } from './telling';

export interface EditorActions {
  changed(): void;
  tell: Tell;
  /** Opens a copy that asks the museum's latest questions. */
  renew(): void;
}

function aboutLesson(lesson: WholeLesson, changed: () => void): HTMLElement {
  const set = <Key extends keyof WholeLesson>(key: Key, value: WholeLesson[Key]): void => {
    lesson[key] = value;
    changed();
  };
  const level = menu(Object.entries(levels), lesson.level, (id) => set('level', id as Level));
  // Kept as typed: the core reads it, and says what is wrong with it.
  const seed = textBox(`${lesson.seed}`, (text) => set('seed', (text || 1) as number));
  return h(
    'div',
    { class: 'panel' },
    h(
      'div',
      { class: 'settings' },
      field(
        words.title,
        textBox(lesson.title, (text) => set('title', text)),
      ),
      field(sheetWords.level, level),
      field(sheetWords.seed, seed, sheetWords.seed_help),
    ),
    field(
      words.intro,
      textBox(lesson.intro, (text) => set('intro', text), 2),
    ),
  );
}

/** The form that edits a draft in place. */
export function lessonEditor(core: CoreBinary, draft: Draft, { changed, tell, renew }: EditorActions): HTMLElement {
  const { lesson } = draft;
  const subjects = { exhibit: core.exhibits(), lab: core.labs(), story: core.stories() };
  const titleOf = (setup: Setup): string => {
    const [kind, id] = subjectOf(setup);
    return subjects[kind].find((each) => each.id === id)?.title ?? id;
  };
  const nameOf = ({ item }: Piece): string =>
    ('setup' in item ? titleOf(item.setup) : 'prompt' in item ? item.prompt : item.text).trim() || words.untitled;
  const list = h('ol', { class: 'step-cards' });
  const pieces = h('ul', { class: 'listed' });
  const bin = disclosure('bin', words.pieces.title, pieces);
  const cards = new WeakMap<WholeStep, StepCard>();

  /** Ids have only letters, digits and dashes. */
  const focusIn = (path: string[], what: string): void =>
    list.querySelector<HTMLElement>([...path.map((id) => `[data-id="${id}"]`), what].join(' '))?.focus();
  const restore = (piece: Piece): void => {
    const most = [core.maxSteps, core.maxQuestions, core.maxOptions];
    const stuck = putBack(draft, piece, most);
    tell(stuck ? [fill(words.pieces.no_room[kindOf(stuck)], { max: most[stuck.path.length] as number })] : []);
    edited();
    if (!stuck) focusIn([...piece.path, piece.item.id].slice(0, 2), ':is(h3, textarea)');
  };
  const editing: Editing = {
    core,
    changed,
    titleOf,
    newId: () => unusedId(draft),
    remove(path, item) {
      const piece = takeOut(draft, path, item);
      if (piece)
        tell([fill(words.removed, { title: nameOf(piece) })], { label: words.undo, act: () => restore(piece) });
      edited();
      if (path.length === 0) chooser.focus();
      else focusIn(path, path.length === 1 ? '.adders button' : '.own-options > button');
    },
  };

  const cardOf = (step: WholeStep): StepCard => {
    const lab = [...subjects.lab, ...subjects.story].find(({ id }) => id === subjectOf(step.setup)[1]);
    const move = (by: number): void => {
      const from = lesson.steps.indexOf(step);
      if (!lesson.steps[from + by]) return;
      const focused = document.activeElement as HTMLElement;
      lesson.steps.splice(from + by, 0, ...lesson.steps.splice(from, 1));
      edited();
      focused.focus();
    };
    const card = cards.get(step) ?? stepCard(step, lab, editing, move);
    cards.set(step, card);
    return card;
  };
  const pieceRow = (piece: Piece): HTMLElement => {
    const back = button(words.put_back, () => restore(piece));
    back.setAttribute('aria-label', fill(words.on_item, { action: words.put_back, title: nameOf(piece) }));
    const name = h('div', {}, h('span', { dir: 'auto' }, nameOf(piece)), h('small', {}, words.pieces[kindOf(piece)]));
    return h('li', {}, name, back);
  };
  const render = (): void => {
    const elements = lesson.steps.map((step) => cardOf(step).element);
    // A widget that is moved has to wake again.
    if (elements.length !== list.children.length || elements.some((element, at) => element !== list.children[at]))
      list.replaceChildren(...elements);
    for (const [index, step] of lesson.steps.entries()) cardOf(step).update(index, lesson.steps.length);
    add.disabled = lesson.steps.length >= core.maxSteps;
    full.hidden = !add.disabled;
    pieces.replaceChildren(...draft.pieces.map(pieceRow).reverse());
    bin.hidden = draft.pieces.length === 0;
  };
  const edited = (): void => {
    render();
    changed();
  };

  const groups = Object.entries(subjects).map(([kind, all]) =>
    h(
      'optgroup',
      { label: kind === 'lab' ? site.home.labs : kind === 'story' ? site.home.stories : site.home.exhibits },
      ...all.map(({ id, title }) => h('option', { value: `${kind}=${id}` }, title)),
    ),
  );
  const chooser = h('select', {}, ...groups);
  const add = button(words.add_step, () => {
    const id = unusedId(draft);
    lesson.steps.push({ ...(unwrap(core.fromLessonLink(chooser.value)).lesson.steps[0] as WholeStep), id });
    edited();
    focusIn([id], 'h3');
  });
  add.classList.add('main');
  const full = h('p', { class: 'hint' }, fill(words.full, { max: core.maxSteps }));
  const adder = h(
    'div',
    { class: 'panel adder' },
    h('div', { class: 'row' }, field(words.next_step, chooser), add),
    full,
  );
  render();
  const about = aboutLesson(lesson, changed);
  if (lesson.version < core.lessonVersion)
    about.append(h('div', { class: 'row earlier-version' }, h('small', {}, words.earlier), button(words.renew, renew)));
  return h('div', {}, about, list, adder, bin);
}
