import words from '../../assets/text/widget.json';
import type { Branch, Structure } from '../package/binaries';
import { button, h } from './dom';

/** The parts as a tree and the flows as ordered paths, so that the machine can be learned without seeing it. */
export function structureList({ tree, flows }: Structure, select: (part: string) => void): HTMLElement[] {
  const list = (branches: Branch[]): HTMLElement => h('ul', { class: 'tree' }, ...branches.map(item));
  const item = (branch: Branch): HTMLElement => {
    if ('children' in branch) return h('li', {}, h('strong', {}, branch.name), list(branch.children));
    const name = button(`${branch.number}. ${branch.name}`, () => select(branch.id));
    name.dataset.part = branch.id;
    return h('li', { class: 'leaf' }, name, h('p', {}, `${branch.connects} `, h('span', {}, branch.facts)));
  };
  const paths = flows.map(({ name, steps }) =>
    h('li', {}, h('strong', {}, name), h('ol', {}, ...steps.map((step) => h('li', {}, step)))),
  );
  return [list(tree), h('ul', { class: 'paths', 'aria-label': words.paths }, ...paths)];
}
