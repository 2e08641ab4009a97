// The words on a story's stage: its opening, its clock, its notes and its receipt.
import type { Command } from '../../build/types/stories';
import { h, iconOf, setAttributes, setText } from './dom';
import type { Panel, StoryView, StoryWords } from './story-words';

export const playIcon = [[8, 5, 19, 12, 8, 19, 8, 5]];

function receiptOf({ told: { receipt }, icons }: Panel): HTMLElement[] {
  const lines = receipt.lines.map(({ label, amount, everyday }, index) =>
    h(
      'li',
      {},
      iconOf(icons[index] ?? []),
      h('b', {}, label),
      ' ',
      h('strong', {}, amount),
      ' ',
      h('small', {}, everyday),
    ),
  );
  return [
    h('p', {}, h('b', {}, receipt.title), ' ', h('small', {}, receipt.subtitle)),
    h('ul', {}, ...lines),
    h('small', {}, receipt.leftOut),
  ];
}

export function storyStage(
  words: StoryWords,
  send: (command: Command) => void,
  hrefOf: (link: string) => Promise<string>,
): StoryView & { room: HTMLElement; banner: HTMLElement } {
  const [time, unit, tile] = [h('b'), h('span'), h('mark', { class: 'tile', 'aria-hidden': 'true' })];
  const [pace, headline, banner, start] = [h('small'), h('p'), h('p', { class: 'banner' }), h('span')];
  const starter = h('button', { type: 'button', class: 'start' }, iconOf(playIcon), start);
  const opening = h('div', { class: 'opening' }, headline, starter);
  const pills = h('div', { class: 'pills', 'aria-hidden': 'true' });
  const room = h('div', { class: 'room' }, pills, tile);
  const [slip, lab] = [h('div', { class: 'slip' }), h('a', { class: 'way-out', hidden: true })];
  const receipt = h('div', { class: 'receipt', tabindex: 0, role: 'group' }, slip, lab);
  const clock = h('p', { class: 'clock', 'aria-hidden': 'true' }, time, ' ', unit, pace);
  const element = h('div', { class: 'overlay' }, room, clock, h('div', { class: 'notes' }), opening, receipt);
  let [noted, link, linked] = ['', '', ''];
  let answer: string[] = [];
  starter.onclick = () => {
    // The button is about to go.
    element.closest('.widget')?.querySelector<HTMLElement>('.play')?.focus({ preventScroll: true });
    send({ id: 'play' });
  };

  const leadToLab = async (): Promise<void> => {
    linked = link;
    const href = await hrefOf(link);
    // In a frame or a lesson, the lab must not take the story's place.
    const apart = parent !== window || !/(^|\/)(index|stories\/.*)\.html$/.test(document.body.dataset.page ?? '');
    setAttributes(lab, { href, hidden: !href, target: apart && '_blank' });
  };
  return {
    element,
    room,
    banner,
    tell(panel) {
      for (const each of [headline, banner]) setText(each, words.say('headline'));
      setText(start, words.say('player.start'));
      setText(lab, words.say('player.lab'));
      receipt.setAttribute('aria-label', panel.told.receipt.title);
      slip.replaceChildren(...receiptOf(panel));
      [link, answer] = [panel.labLink, panel.answer.split(' ')];
    },
    show(frame, state) {
      const act = state.time === 0 && !state.playing ? 'opening' : frame.receipt ? 'receipt' : 'telling';
      if (element.dataset.act !== act) {
        for (const each of [element, element.parentElement as HTMLElement]) each.dataset.act = act;
      }
      element.toggleAttribute('data-moving', state.playing);
      if (frame.receipt && linked !== link) void leadToLab();
      setText(time, words.reading(frame.clock));
      setText(unit, frame.clockUnit);
      setText(pace, frame.pace);
      // A token that is being made by itself leaves as a word, along the canvas's own curve.
      const [flown] = frame.making < 0 ? [] : frame.cue.leaving;
      setText(tile, flown === undefined ? '' : (answer[Math.ceil(frame.written * answer.length)] ?? ''));
      if (flown !== undefined) tile.style.setProperty('--flown', `${flown}`);
      if (noted === frame.notes.join() + frame.chapter) return;
      noted = frame.notes.join() + frame.chapter;
      element.dataset.exhibit = frame.cue.set.exhibit;
      pills.replaceChildren(
        ...frame.cue.notes.map(({ x, y, ink }, index) => {
          const pill = h('p', { 'data-ink': ink }, frame.notes[index] ?? '');
          pill.style.setProperty('--x', `${100 * x}%`);
          pill.style.setProperty('--y', `${100 * y}%`);
          return pill;
        }),
      );
    },
  };
}
