import { catalogue as words } from '../../../assets/strings/en/pages/site.json';
import { h } from '../../elements/dom';
import { searchFor } from '../../words/search';

/** Such as 3350 for "about 3,350". NaN for words and for a missing figure. */
const figureIn = ({ className, textContent }: HTMLElement): number =>
  className ? Number.NaN : Number.parseFloat((textContent ?? '').replace(/^\D*|,/g, ''));

function sort(table: HTMLTableElement, heading: HTMLTableCellElement): void {
  const direction = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of table.querySelectorAll('[aria-sort]')) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');

  const body = table.tBodies[0] as HTMLTableSectionElement;
  const cell = (row: HTMLTableRowElement): HTMLElement => row.cells[heading.cellIndex] as HTMLElement;
  const rows = [...body.rows].sort((first, second) => {
    const [a, b] = [cell(first), cell(second)];
    const [x, y] = [a, b].map((each) => (heading.matches('.figure') ? figureIn(each) : Number.NaN)) as [number, number];
    if (!Number.isNaN(x + y)) return direction * (x - y);
    // A missing figure goes last either way.
    if (Number.isNaN(x) !== Number.isNaN(y)) return Number.isNaN(x) ? 1 : -1;
    return (
      direction *
      (a.textContent ?? '').localeCompare(b.textContent ?? '', document.documentElement.lang, { numeric: true })
    );
  });
  body.append(...rows);
}

/** Turns the numbers in a row's "Sources" into links of their own. */
function linkSources(): void {
  const cited = document.querySelectorAll('.cited li');
  for (const cell of document.querySelectorAll('.catalogue td:nth-last-child(2)')) {
    const numbers = (cell.textContent ?? '').split(', ').map((number) => {
      const source = cited[Number(number) - 1] as Element;
      const link = (source.querySelector('a')?.cloneNode() ?? h('span')) as HTMLElement;
      link.title = source.textContent ?? '';
      link.append(number);
      return link;
    });
    cell.replaceChildren(...numbers);
  }
}

/** Moves each note from the foot of the page into the rows that give its number. */
function placeNotes(): void {
  const notes = document.querySelectorAll('.noted li');
  for (const cell of document.querySelectorAll('.catalogue td:last-child')) {
    const note = notes[Number(cell.textContent) - 1]?.textContent;
    if (note) cell.replaceChildren(h('details', {}, h('summary', {}, words.show_note), h('p', {}, note)));
  }
  document.querySelector('.noted')?.remove();
}

/** A field that hides the rows whose names and words do not match it, and the tables that are left with none. */
function rowSearch(sections: HTMLElement[]): HTMLElement {
  const field = h('input', { type: 'text', autocomplete: 'off', spellcheck: 'false', enterkeyhint: 'search' });
  const status = h('p', { role: 'status' });
  const wordsOf = (row: Element): string =>
    [...row.querySelectorAll('th, .t')].map((cell) => cell.textContent).join(' ');
  field.oninput = () => {
    const matches = searchFor(field.value);
    for (const section of sections) {
      const rows = [...section.querySelectorAll<HTMLElement>('tbody tr')];
      for (const row of rows) row.hidden = !matches(`${wordsOf(row)} ${section.querySelector('h2')?.textContent}`);
      section.hidden = rows.every(({ hidden }) => hidden);
    }
    status.textContent = sections.every(({ hidden }) => hidden) ? words.nothing_found : '';
    document.querySelector('.contents')?.toggleAttribute('hidden', field.value.trim() !== '');
  };
  return h('div', { class: 'row-search', role: 'search' }, h('label', {}, words.search, field), status);
}

export function enhanceCatalogue(): void {
  const sections = [...document.querySelectorAll('.catalogue')].map((table) => table.closest('section') as HTMLElement);
  if (sections.length === 0) return;
  linkSources();
  placeNotes();
  document.querySelector('.contents')?.before(rowSearch(sections));
  for (const heading of document.querySelectorAll<HTMLTableCellElement>('.catalogue thead th')) {
    const button = h('button', { type: 'button' }, heading.textContent ?? '');
    button.onclick = () => sort(heading.closest('table') as HTMLTableElement, heading);
    heading.replaceChildren(button);
  }
}
