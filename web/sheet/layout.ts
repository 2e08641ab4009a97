import { type Copy, firstNumberIn, letterOf, type Question, type Section, type SheetContent, stages } from './content';
import { Html, html } from './html';
import { answerKey } from './key';
import { qrSvg } from './qr';

type Words = SheetContent['words'];

/** Options that are this short in all share a line. */
const lettersInRow = 70;

/** Keeps a number on the same line as its unit's symbol. */
const tied = (text: string): string => text.replace(/(\d) (?=([kMGT]?(B|Wh?|FLOP)|U)\b)/g, '$1\u00a0');

function question(words: Words, asked: Question): Html {
  if (asked.kind === 'inquiry') {
    const stage = (name: (typeof stages)[number]): Html =>
      html`<p><b>${words[name]}.</b> ${tied(asked[name])}</p><i></i>`;
    return html`<li class="inquiry">${stages.map(stage)}</li>`;
  }
  if (asked.kind === 'choice') {
    const options = asked.options.map(
      ({ id, text }) => html`<li><b>${letterOf(asked, id)}</b><span>${text}</span></li>`,
    );
    const brief = asked.options.reduce((sum, { text }) => sum + text.length, 0) <= lettersInRow;
    return html`<li><p>${tied(asked.prompt)}</p><ul class="options${brief && ' brief'}">${options}</ul></li>`;
  }
  const room =
    asked.kind === 'number'
      ? html`<p class="answer">${words.answer}<i></i><span>${asked.unitName}</span></p>`
      : html`<i></i><i></i>`;
  return html`<li><p>${tied(asked.prompt)}</p>${room}</li>`;
}

function questionList(words: Words, copy: Copy, section: number): Html {
  const items = copy.questions[section]?.map((asked) => question(words, asked));
  return html`<ol class="questions" start="${firstNumberIn(copy, section)}">${items}</ol>`;
}

function codeOf(words: Words, { code }: Section): Html | false {
  return code !== '' && html`<p class="code">${words.code} <b>${code}</b></p>`;
}

function oneSubject({ words, sections }: SheetContent, copy: Copy, [figure]: Html[]): Html {
  const [first] = copy.parts;
  const bank =
    first?.kind === 'part' && html`<ul class="bank">${first.choices.map((name) => html`<li>${name}</li>`)}</ul>`;
  return html`<section class="figure"><h2>${first ? words.parts : words.picture}</h2><p>${sections[0]?.caption}</p>${figure}
${bank}${first && html`<ol class="blanks">${copy.parts.map(() => html`<li></li>`)}</ol>`}</section>
<section><h2>${words.questions}</h2>${questionList(words, copy, 0)}</section>`;
}

function steps({ words, sections }: SheetContent, copy: Copy, figures: Html[]): Html[] {
  return sections.map(
    (section, index) => html`<section class="step">
<div class="step-title"><h2><span>${index + 1}</span> ${section.title}</h2>${codeOf(words, section)}</div>
${section.figure && html`<div class="figure">${figures[index]}</div>`}
${section.note && html`<p class="told">${section.note}</p>`}${section.caption && html`<p class="values">${section.caption}</p>`}${questionList(words, copy, index)}</section>`,
  );
}

/** A class set holds each drawing once, since 200 copies of one would run to tens of megabytes. */
function figuresOf({ sections, copies }: SheetContent): { shared: Html | false; figures: Html[] } {
  if (copies.length === 1) return { shared: false, figures: sections.map(({ figure }) => new Html(figure)) };
  const originals = sections.map(({ figure }, index) => html`<g id="sheet-figure-${index}">${new Html(figure)}</g>`);
  return {
    shared: html`<svg class="shared" width="0" height="0" aria-hidden="true"><defs>${originals}</defs></svg>`,
    figures: sections.map(({ figure, title }, index) => {
      const box = /viewBox="([^"]+)"/.exec(figure)?.[1];
      return html`<svg viewBox="${box}" role="img" aria-label="${title}"><use href="#sheet-figure-${index}"/></svg>`;
    }),
  };
}

export function sheetBody(sheet: SheetContent): Html {
  const { words, title, intro, plain } = sheet;
  const { shared, figures } = figuresOf(sheet);
  const code = plain && codeOf(words, sheet.sections[0] as Section);
  const scans = new Map<string, Html>();
  const opener = ({ qr }: Copy): Html | false => {
    if (qr && !scans.has(qr)) scans.set(qr, qrSvg(qr, words.scan as string));
    return (qr !== '' || code) && html`<div class="opener${qr.length > 400 && ' fine'}">${scans.get(qr)}${code}</div>`;
  };
  const pages = sheet.copies.map(
    (copy) => html`<article class="sheet${plain && ' plain-sheet'}${plain && copy.parts.length === 0 && ' roomy'}">
<header><div><p class="brand">${words.brand} · ${copy.edition}</p><h1>${title}</h1>
<p class="who"><span>${words.name}</span><span>${words.date}</span></p></div>${opener(copy)}</header>
${intro && html`<p class="told">${intro}</p>`}
${plain ? oneSubject(sheet, copy, figures) : steps(sheet, copy, figures)}
</article>`,
  );
  return html`${shared}${pages}${sheet.answers && answerKey(sheet)}`;
}
