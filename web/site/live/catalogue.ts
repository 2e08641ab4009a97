import { h } from '../../elements/dom';

function sort(table: HTMLTableElement, heading: HTMLTableCellElement): void {
  const direction = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
  for (const other of table.querySelectorAll('[aria-sort]')) other.removeAttribute('aria-sort');
  heading.setAttribute('aria-sort', direction > 0 ? 'ascending' : 'descending');

  const body = table.tBodies[0] as HTMLTableSectionElement;
  const cell = (row: HTMLTableRowElement): HTMLElement => row.cells[heading.cellIndex] as HTMLElement;
  const rows = [...body.rows].sort((first, second) => {
    const [a, b] = [cell(first), cell(second)];
    if (a.dataset.value && b.dataset.value) return direction * (Number(a.dataset.value) - Number(b.dataset.value));
    // A missing figure goes last either way.
    if (a.dataset.value || b.dataset.value) return a.dataset.value ? -1 : 1;
    return direction * (a.textContent ?? '').localeCompare(b.textContent ?? '', 'en', { numeric: true });
  });
  body.append(...rows);
}

export function enhanceCatalogue(): void {
  for (const heading of document.querySelectorAll<HTMLTableCellElement>('.catalogue thead th')) {
    const button = h('button', { type: 'button' }, heading.textContent ?? '');
    button.onclick = () => sort(heading.closest('table') as HTMLTableElement, heading);
    heading.replaceChildren(button);
  }
}
