// Beside a story's stage: the question, the answer as it comes, where one token's time goes, and the meter.
import { h, iconOf, setAttributes, setText } from './dom';
import { timetableView } from './story-timetable';
import type { StoryView, StoryWords } from './story-words';

/** The story's outputs, each with its unit and its line of the receipt. */
const dials = [
  ['wh', 'Wh', 'energy'],
  ['water_ml', 'mL', 'water'],
  ['co2_g', 'g', 'carbon'],
] as const;

function meterView(words: StoryWords): StoryView {
  const [heading, count, list] = [h('span'), h('span'), h('dl')];
  const amounts = dials.map(() => h('b'));
  return {
    element: h('div', { class: 'meter' }, h('p', {}, heading, ' ', count), list),
    tell({ told, icons }) {
      setText(heading, words.say('player.so_far'));
      list.replaceChildren(
        ...dials.map(([key, unit, line], index) => {
          const icon = iconOf(icons[told.receipt.lines.findIndex(({ id }) => id === line)] ?? []);
          const name = h('dt', {}, icon, h('span', {}, words.say(`outputs.${key}`)));
          return h(
            'div',
            { 'data-output': key },
            name,
            h('dd', { dir: 'ltr' }, amounts[index] ?? '', ' ', h('span', {}, unit)),
          );
        }),
      );
    },
    show(frame) {
      setText(count, frame.count);
      for (const [index, amount] of amounts.entries()) {
        const reading = frame.meter[index];
        setText(amount, reading ? words.reading(reading) : '?');
      }
    },
  };
}

function makingView(words: StoryWords): StoryView {
  const [heading, read, bar, key] = [h('span'), h('b'), h('div', { class: 'phases' }), h('ul')];
  const element = h('div', { class: 'making' }, h('p', {}, heading, ' ', read), bar, key);
  return {
    element,
    tell({ phases }) {
      setText(heading, words.say('player.making'));
      bar.replaceChildren(...phases.map(() => h('span')));
      for (const [index, { share }] of phases.entries())
        (bar.children[index] as HTMLElement).style.flexGrow = `${share}`;
      key.replaceChildren(...phases.map(({ label, share }) => h('li', { hidden: share === 0 }, label)));
    },
    show({ making, read: soFar }) {
      const hidden = making < 0 || !bar.firstChild;
      if (element.hidden !== hidden) element.hidden = hidden;
      if (hidden) return;
      setText(read, soFar);
      bar.style.setProperty('--done', `${100 * making}%`);
    },
  };
}

export function storyChat(words: StoryWords): StoryView {
  const [title, staged, asked] = [
    h('p', { class: 'title' }),
    h('small', { class: 'staged' }),
    h('p', { class: 'asked' }),
  ];
  const [earlier, newest] = [h('span'), h('mark')];
  const answer = h('div', { class: 'answer' }, h('p', {}, earlier, newest));
  const views = [makingView(words), timetableView(words), meterView(words)];
  const talk = h('div', { class: 'talk' }, asked, answer);
  let [all, written] = [[''], -1];
  return {
    element: h(
      'div',
      { class: 'chat' },
      h('div', { class: 'head' }, title, staged),
      talk,
      ...views.map(({ element }) => element),
    ),
    tell(panel) {
      setText(title, panel.told.title);
      setText(staged, words.say('staged'));
      talk.hidden = !panel.question;
      asked.replaceChildren(...panel.question.split('|').map((token) => h('span', {}, token)));
      [all, written] = [panel.answer.split(' '), -1];
      for (const view of views) view.tell(panel);
    },
    show(frame, state) {
      if (asked.hasAttribute('data-cut') !== frame.cut) setAttributes(asked, { 'data-cut': frame.cut });
      for (const view of views) view.show(frame, state);
      talk.classList.toggle('covered', frame.making >= 0);
      const count = Math.ceil(frame.written * all.length);
      if (count === written) return;
      written = count;
      const fresh = frame.written < 1 && count > 0 ? 1 : 0;
      setText(earlier, `${all.slice(0, count - fresh).join(' ')} `);
      setText(newest, fresh ? (all[count - 1] ?? '') : '');
      setAttributes(answer, { 'data-waiting': count === 0 });
    },
  };
}
