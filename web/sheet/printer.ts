import type { Files } from '../elements/files';
import { addFonts } from '../elements/fonts';

/** Prints a copy of what `paper` holds from a new frame. It is false if the page may not reach into frames. */
export async function printAlone(paper: Element, title: string, files: Files): Promise<boolean> {
  const parent = paper.parentElement as Element;
  parent.querySelector('iframe')?.remove();
  const iframe = Object.assign(document.createElement('iframe'), { className: 'printer', title, tabIndex: -1 });
  iframe.setAttribute('aria-hidden', 'true');
  // Firefox replaces a new frame's document when it loads, so nothing is put in it before then.
  await new Promise((resolve) => {
    iframe.onload = resolve;
    parent.append(iframe);
  });
  const page = iframe.contentDocument;
  if (!page) return false;
  const { lang, dir } = parent as HTMLElement;
  Object.assign(page.documentElement, { lang, dir });
  page.title = title;
  page.body.style.margin = '0';
  page.body.append(...page.importNode(paper, true).childNodes);
  // A frame has none of its page's fonts.
  await Promise.all([
    files.addStyles(page.head, 'coldplate-sheet.css'),
    Promise.allSettled([addFonts(page, files, lang)]),
  ]);
  iframe.contentWindow?.print();
  return true;
}
