// Makes the browser's own Print give the sheet, and not the page that it is made on.
import { h } from '../../elements/dom';
import type { CoreBinary } from '../../package/binaries';
import type { Lesson } from '../../package/types';
import { contentOf } from '../../sheet/content';
import { sheetBody } from '../../sheet/layout';
import { runtime } from './core';
import { recall } from './storage';

/** The sheet on show is printed as it stands. Where there is none, it is one sheet of `lesson` with its key. */
export function printSheets(core: CoreBinary, signal: AbortSignal, lesson?: () => Lesson): void {
  const host = h('div', { class: 'printout' });
  const paper = h('div', { dir: document.dir });
  // Printing waits for nothing, so the styles and the museum's address are fetched now.
  const root = host.attachShadow({ mode: 'open' });
  root.append(paper);
  document.body.append(host);
  runtime()
    .files.addStyles(root, 'coldplate-sheet.css')
    .catch(() => host.remove());
  let address = '';
  void runtime()
    .museum()
    .then((found) => {
      address = found;
    });

  const markup = (): string => {
    const shown = document.querySelector('coldplate-sheet:not([hidden] *)')?.shadowRoot?.querySelector('.paper');
    if (shown?.firstChild) return shown.innerHTML;
    const sheet =
      lesson && core.sheet({ lesson: lesson(), answers: true, base: [address, recall('address'), COLDPLATE_BASE_URL] });
    return sheet && 'value' in sheet ? sheetBody(contentOf(sheet.value, runtime().words)).text : '';
  };
  const show = (html: string): void => {
    paper.innerHTML = html;
    document.documentElement.classList.toggle('printing-sheet', html !== '' && host.isConnected);
  };
  addEventListener('beforeprint', () => show(markup()), { signal });
  addEventListener('afterprint', () => show(''), { signal });
  signal.addEventListener('abort', () => {
    show('');
    host.remove();
  });
}
