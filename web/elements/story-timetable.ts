// Beside a story of training: what each stage does when, and how far the step has got.
import { h, setText } from './dom';
import type { StoryView, StoryWords } from './story-words';

export function timetableView(words: StoryWords): StoryView {
  const [heading, lanes, key] = [h('p'), h('div', { class: 'lanes' }), h('small')];
  const element = h('div', { class: 'timetable' }, heading, lanes, key);
  return {
    element,
    tell({ timetable }) {
      element.hidden = timetable.length === 0;
      if (element.hidden) return;
      setText(heading, words.say('player.making'));
      setText(key, words.say('player.key'));
      const rows: HTMLElement[] = [];
      for (const { lane, kind, start, end } of timetable) {
        const booking = h('span', { class: kind });
        Object.assign(booking.style, { left: `${100 * start}%`, width: `${100 * (end - start)}%` });
        rows[lane] ??= h('div');
        rows[lane].append(booking);
      }
      lanes.replaceChildren(...rows);
    },
    show({ making }) {
      if (!element.hidden) lanes.style.setProperty('--done', `${100 * making}%`);
    },
  };
}
