import type { Command, ExhibitPanel as Panel } from '../../build/types/stage';
import type { Worded } from '../words/message';
import { h, iconOf, keyedList, setAttributes, setText } from './dom';
import type { Strings } from './strings';
import type { Twin } from './twin';

export type ExhibitPanel = Worded<Panel>;
export type Send = (command: Command) => void;

export interface ExhibitControls {
  /** Lies over the canvas. */
  overlay: HTMLElement;
  /** What the overlay leaves free for the model. */
  room: HTMLElement;
  notes: HTMLElement;
  sliders: HTMLElement;
  trail: HTMLElement;
  /** The button that leads inside. */
  doorway: HTMLElement;
  update(panel: ExhibitPanel, hint: string): void;
  markOnTrail(exhibit: string): void;
}

/** The stylesheet shows the long name where there is room for it. */
function nameTwice(button: HTMLElement, icon: number[][], short: string, long: string): void {
  if (button.title === long) return;
  button.title = long;
  button.replaceChildren(iconOf(icon), h('span', { class: 'short' }, short), h('span', { class: 'long' }, long));
}

function sliderList(twin: Twin, parent: HTMLElement, send: Send): (sliders: ExhibitPanel['sliders']) => void {
  return keyedList<ExhibitPanel['sliders'][number]>(
    parent,
    ({ id }) => id,
    ({ id }) => {
      const name = h('span', { 'aria-hidden': 'true' });
      const slider = twin.slider(id, (value) => send({ id, value }));
      const element = twin.mark(h('div', { class: `amount ${id}` }, name, slider.element), { kind: 'tray' });
      const update = (next: ExhibitPanel['sliders'][number]): void => {
        setText(name, id === 'count' ? next.valueText : next.label);
        slider.update(next);
      };
      return { element, update };
    },
  );
}

/** What stands on an exhibit's stage. `view` is the button of its menu. */
export function exhibitControls(twin: Twin, strings: Strings, view: HTMLElement, send: Send): ExhibitControls {
  const words = strings.widget;
  const tour = h('button', { type: 'button', class: 'tour' });
  tour.onclick = () => send({ id: 'tour' });
  const inside = h('button', { type: 'button', class: 'walk' });
  inside.onclick = () => send({ id: 'inside' });
  view.className = 'view';
  twin.mark(tour, { kind: 'button', id: 'tour', pressed: true, act: () => tour.click() });
  twin.mark(inside, { kind: 'button', id: 'inside', act: () => inside.click() });
  twin.mark(view, { kind: 'button', id: 'view', act: () => view.click() });

  const sliders = h('div', { class: 'sliders' });
  const setSliders = sliderList(twin, sliders, send);

  const trail = h('div', { class: 'trail', role: 'group', 'aria-label': words.trail });
  const setTrail = keyedList<ExhibitPanel['trail'][number]>(
    trail,
    ({ id }) => id,
    ({ id, name }) => {
      const element = h('button', { type: 'button', value: id }, name);
      element.onclick = () => send({ id: 'travel', value: id });
      return { element, update: () => {} };
    },
  );

  const legend = h('ul', { class: 'legend', 'aria-label': words.legend });
  const setLegend = keyedList<ExhibitPanel['legend'][number]>(
    legend,
    ({ label }) => label,
    ({ label, colour, icon }) => {
      const mark = iconOf(icon);
      mark.style.fill = `#${colour.toString(16).padStart(6, '0')}`;
      return { element: h('li', {}, mark, label), update: () => {} };
    },
  );

  const hint = h('span');
  const room = h('div', { class: 'room' });
  const notes = h('div', { class: 'notes' }, legend);
  const doorway = twin.mark(h('div', { class: 'doorway' }, inside), { kind: 'tray' });
  const bottom = h(
    'div',
    { class: 'bottom' },
    sliders,
    h('p', { class: 'hint' }, hint),
    doorway,
    twin.mark(h('div', { class: 'viewer' }, view), { kind: 'tray' }),
    tour,
  );
  return {
    overlay: h('div', { class: 'overlay' }, bottom, notes, room),
    room,
    notes,
    sliders,
    trail,
    doorway,
    update(panel, hinted) {
      const { icon, label } = panel.views.find(({ pressed }) => pressed) as ExhibitPanel['tour'];
      nameTwice(view, icon, words.view, strings.fill(words.view_named, { name: label }));
      nameTwice(tour, panel.tour.icon, panel.tour.label, panel.tour.pressed ? words.end_tour : words.take_tour);
      setAttributes(tour, { 'aria-keyshortcuts': panel.tour.keys[0] });
      const walk = panel.views.find(({ id }) => id === 'inside');
      doorway.hidden = !walk;
      if (walk?.pressed) nameTwice(inside, (panel.views[0] ?? walk).icon, words.above, words.from_above);
      else if (walk) nameTwice(inside, walk.icon, walk.label, words.walk_in);
      setText(hint, hinted);
      setLegend(panel.legend);
      setSliders(panel.sliders);
      setTrail(panel.trail);
    },
    markOnTrail(exhibit) {
      for (const stop of trail.querySelectorAll('button')) {
        if (stop.hasAttribute('aria-current') !== (stop.value === exhibit))
          setAttributes(stop, { 'aria-current': stop.value === exhibit && 'location' });
      }
    },
  };
}
