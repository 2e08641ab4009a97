import { h } from '../../elements/dom';
import type { ExhibitElement } from '../../elements/exhibit';
import type { LabElement } from '../../elements/lab';
import type { StoryElement } from '../../elements/story';
import type { Setup } from '../../package/types';
import { recall } from './storage';

export type AnyWidget = ExhibitElement | LabElement | StoryElement;
export const anyWidget = 'coldplate-exhibit, coldplate-lab, coldplate-story';

export const subjectOf = (setup: Setup): ['lab' | 'exhibit' | 'story', string] =>
  'lab' in setup ? ['lab', setup.lab] : 'story' in setup ? ['story', setup.story] : ['exhibit', setup.exhibit];

export function widgetOf(setup: Setup): AnyWidget {
  const [kind, id] = subjectOf(setup);
  return Object.assign(h(`coldplate-${kind}`, { [kind]: id, base: recall('address') || null }), {
    state: setup,
  }) as AnyWidget;
}

/** State merges, so what a set-up leaves out has to be cleared. */
export const afresh = (setup: Setup): Setup =>
  'lab' in setup
    ? { locked: [], hide: [], pinned: null, file: null, ...setup }
    : 'story' in setup
      ? { locked: [], hide: [], time: 0, playing: false, ...setup }
      : setup;

export function setUp(widget: AnyWidget, setup: Setup): void {
  widget.state = afresh(setup);
}
