import type { Step } from '../package/types';
import { Html, html } from './html';

/** As src/print/sheet.cpp makes it. */
export interface SheetContent {
  title: string;
  edition: string;
  /** SVG. */
  figure: string;
  caption: string;
  parts: string[];
  wordBank: string[];
  problems: { prompt: string; unit: string; answer: string; working: Step[] }[];
  open: { prompt: string; note: string }[];
  answers: boolean;
  words: Record<string, string>;
}

function heading({ title, edition, words }: SheetContent, kind: string | undefined): Html {
  return html`<header><p>${kind ?? words.brand}<span>${edition}</span></p><h1>${title}</h1></header>`;
}

function questions(sheet: SheetContent): Html {
  const { words, parts, wordBank, problems, open } = sheet;
  return html`<article class="sheet">
${heading(sheet, undefined)}
<p class="who"><span>${words.name}</span><span>${words.date}</span></p>
<section class="figure">
<h2>${parts.length > 0 ? words.parts : words.picture}</h2>
<p>${sheet.caption}</p>
${new Html(sheet.figure)}
${wordBank.length > 0 && html`<ul class="bank">${wordBank.map((name) => html`<li>${name}</li>`)}</ul>`}
${parts.length > 0 && html`<ol class="blanks">${parts.map(() => html`<li></li>`)}</ol>`}
</section>
<section><h2>${words.problems}</h2><ol class="questions">${problems.map(
    ({ prompt, unit }) =>
      html`<li class="problem-to-work"><p>${prompt}</p><p class="answer">${words.answer}<i></i><span>${unit}</span></p></li>`,
  )}</ol></section>
<section><h2>${words.open}</h2><ol class="questions" start="${problems.length + 1}">${open.map(
    ({ prompt }) => html`<li><p>${prompt}</p><div class="lines"><i></i><i></i><i></i></div></li>`,
  )}</ol></section>
</article>`;
}

function key(sheet: SheetContent): Html {
  const { words, parts, problems, open } = sheet;
  const step = ({ title, numbers, result }: Step): Html => html`<li>${title}: ${numbers} → ${result}</li>`;
  return html`<article class="sheet key">
${heading(sheet, words.key)}
${parts.length > 0 && html`<section><h2>${words.parts}</h2><ol class="named">${parts.map((name) => html`<li>${name}</li>`)}</ol></section>`}
<section><h2>${words.problems}</h2><ol class="questions">${problems.map(
    ({ prompt, answer, working }) =>
      html`<li><p>${prompt}</p><p class="right">${answer}</p><ul class="steps">${working.map(step)}</ul></li>`,
  )}</ol></section>
<section><h2>${words.open}</h2><p>${words.reasons}</p><ol class="questions" start="${problems.length + 1}">${open.map(
    ({ prompt, note }) => html`<li><p>${prompt}</p><p class="note">${note}</p></li>`,
  )}</ol></section>
</article>`;
}

export function sheetBody(sheet: SheetContent): Html {
  return html`${questions(sheet)}${sheet.answers && key(sheet)}`;
}
