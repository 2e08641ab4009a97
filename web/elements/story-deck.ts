// Under a story's stage: its caption, and the controls that play it and choose what it tells of.
import type { Command } from '../../build/types/stories';
import { h, iconOf, keyedList, setAttributes, setText } from './dom';
import { playIcon } from './story-stage';
import type { Panel, StoryView, StoryWords } from './story-words';

type Send = (command: Command) => void;

const icons = {
  play: playIcon,
  pause: [
    [7, 5, 10, 5, 10, 19, 7, 19, 7, 5],
    [14, 5, 17, 5, 17, 19, 14, 19, 14, 5],
  ],
  back: [[14.5, 6, 8.5, 12, 14.5, 18]],
  on: [[9.5, 6, 15.5, 12, 9.5, 18]],
};
const arrowSeconds: Record<string, number> = { ArrowRight: 2, ArrowUp: 2, ArrowLeft: -2, ArrowDown: -2 };
const pageSteps: Record<string, number> = { PageUp: 1, PageDown: -1 };

const minutes = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${`${Math.floor(seconds % 60)}`.padStart(2, '0')}`;

function pickList(parent: HTMLElement, send: Send): (picks: Panel['picks']) => void {
  return keyedList<Panel['picks'][number]>(
    parent,
    ({ key }) => key,
    ({ key, label }) => {
      const select = h('select', { name: key, 'aria-label': label });
      select.onchange = () => send({ id: 'type', key, value: select.value });
      return {
        element: h('div', { class: 'select', 'data-key': key }, select),
        update({ choices, value, locked }) {
          select.replaceChildren(...choices.map(({ id, label }) => h('option', { value: id }, label)));
          Object.assign(select, { value, disabled: locked });
        },
      };
    },
  );
}

function scrubberView(words: StoryWords, send: Send): StoryView {
  const range = h('input', { type: 'range', min: 0, step: 'any' });
  const [track, place] = [h('ol', { 'aria-hidden': 'true' }), h('span', { class: 'place', 'aria-hidden': 'true' })];
  const element = h('div', { class: 'scrubber' }, h('div', {}, track, range), place);
  let told: Panel['told'];
  let said = '';
  range.oninput = () => send({ id: 'seek', value: range.valueAsNumber });
  range.onkeydown = (event) => {
    const [seconds, steps] = [arrowSeconds[event.key], pageSteps[event.key]];
    if (seconds) send({ id: 'seek', value: range.valueAsNumber + seconds });
    else if (steps) send({ id: 'step', value: steps });
    else if (event.key === ' ') send({ id: 'play' });
    else return;
    event.preventDefault();
  };
  return {
    element,
    tell(panel) {
      told = panel.told;
      said = '';
      setAttributes(range, { max: told.seconds, 'aria-label': words.say('player.time') });
      track.replaceChildren(
        ...told.chapters.map(({ title, start, end }) => {
          const item = h('li', {}, h('span', {}, title));
          item.style.width = `${(100 * (end - start)) / told.seconds}%`;
          return item;
        }),
      );
    },
    show({ chapter }, { time, playing }) {
      range.valueAsNumber = time;
      track.style.setProperty('--played', `${(100 * time) / told.seconds}%`);
      setText(place, `${minutes(time)} / ${minutes(told.seconds)}`);
      // While it plays, a screen reader that rests on it hears only each chapter.
      const { title = '', start = 0 } = told.chapters[chapter] ?? {};
      const text = words.say('player.place', {
        chapter: title,
        now: minutes(playing ? start : time),
        all: minutes(told.seconds),
      });
      if (text === said) return;
      said = text;
      range.setAttribute('aria-valuetext', text);
      for (const [index, item] of [...track.children].entries()) setAttributes(item, { 'data-now': index === chapter });
    },
  };
}

export function storyDeck(words: StoryWords, send: Send, share: HTMLElement): StoryView {
  const caption = h('p', { class: 'caption', 'aria-hidden': 'true' });
  const heard = h('p', { class: 'unseen', 'aria-live': 'polite', 'aria-atomic': 'true' });
  const play = h('button', { type: 'button', class: 'play' });
  const steps = (['back', 'on'] as const).map((way) => {
    const button = h('button', { type: 'button', class: 'step', value: way }, iconOf(icons[way]));
    button.onclick = () => send({ id: 'step', value: way === 'on' ? 1 : -1 });
    return button;
  });
  const scrubber = scrubberView(words, send);
  const [picks, warnings] = [h('div', { class: 'picks' }), h('p', { class: 'notice' })];
  const setPicks = pickList(picks, send);
  let told: Panel['told'];
  play.onclick = () => send({ id: 'play' });
  return {
    element: h(
      'div',
      { class: 'deck' },
      caption,
      heard,
      h('div', { class: 'transport' }, play, ...steps, scrubber.element),
      warnings,
      h('div', { class: 'choices' }, picks, share),
    ),
    tell(panel) {
      told = panel.told;
      for (const step of steps) step.setAttribute('aria-label', words.say(`player.${step.value}`));
      setText(warnings, told.warnings.join(' '));
      setPicks(panel.picks);
      scrubber.tell(panel);
    },
    show(frame, state) {
      const { title = '', caption: text = '' } = told.chapters[frame.chapter] ?? {};
      setText(
        caption,
        state.time === 0 && !state.playing
          ? words.say('player.opening', { seconds: 10 * Math.round(told.seconds / 10) })
          : text,
      );
      setText(heard, words.say('player.heard', { title, caption: text }));
      scrubber.show(frame, state);
      const deed = state.playing ? 'pause' : 'play';
      if (play.value === deed) return;
      setAttributes(play, { value: deed, 'aria-label': words.strings.widget[deed] });
      play.replaceChildren(iconOf(icons[deed]));
    },
  };
}
