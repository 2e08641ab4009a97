// Pieces that several pages share. Those with links lie one folder below the site's root.
import words from '../../assets/strings/en/pages/site.json';
import { levels as levelNames } from '../../assets/strings/en/sheet.json';
import type { Lab } from '../package/types';
import { stepLine } from '../sheet/content';
import { Html, html } from '../sheet/html';
import type { Museum } from './museum';

export const levels = ['young', 'school', 'college'] as const;

export const folders = { exhibit: 'exhibits', lab: 'labs', story: 'stories' };
export type Kind = keyof typeof folders;

/** All that have a page and sheets of their own. */
export const subjectsOf = (museum: Museum): [Kind, string][] =>
  (Object.keys(folders) as Kind[]).flatMap((kind) =>
    museum[folders[kind] as 'labs'].map(({ id }): [Kind, string] => [kind, id]),
  );

export function sheetPath(id: string, level: (typeof levels)[number]): string {
  return `sheets/${id}${level === 'school' ? '' : `-${level}`}`;
}

/** Keeps a number on the same line as its unit. */
export function tied(text: string): Html {
  const pieces = text.split(/([\d,.]*\d (?:[kMGTP]?(?:B|b|iB|W|Wh|FLOP)|[kcm]?[mg]|[mµn]s|U|V)\b)/);
  return html`${pieces.map((piece, index) => (index % 2 ? html`<span class="tied">${piece}</span>` : piece))}`;
}

/** The attributes for a text that this language has left in English. */
export const inEnglish = (museum: Museum, subject: string): Html | false =>
  museum.isInEnglish(subject) && html` lang="en" dir="ltr"`;

export function paragraphs(texts: string[], marked: Html | false = false): Html[] {
  return texts.map((text) => html`<p${marked}>${tied(text)}</p>`);
}

export function title(kicker: string, heading: string, hook: string, marked: Html | false = false): Html {
  return html`<header class="title"><p class="kicker">${kicker}</p><h1${marked}>${heading}</h1><p class="hook"${marked}>${tied(hook)}</p></header>`;
}

/** The element holds the lab's picture and results, which stand until it has loaded and when scripts are off. */
export function labWidget(
  { coldplate, inOneFile }: Museum,
  lab: Lab,
  { inputs = '', drives = '', ownPage = false },
): Html {
  const given = Object.fromEntries(new URLSearchParams(inputs));
  const { outputs, summary, steps } = coldplate.evaluate(lab.id, given);
  return html`<coldplate-lab lab="${lab.id}"${inputs && html` inputs="${inputs}"`}${drives && html`${!ownPage && html` slot="lab"`} for="${drives}"`}><div class="still">
${ownPage && html`<p class="kicker" aria-hidden="true">${lab.title}</p>`}
${(ownPage || !inOneFile) && html`<div class="chart">${new Html(coldplate.chart(lab.id, given))}</div>`}
<p><strong>${summary}</strong></p>
<table>${lab.outputs.map(({ key, label }) => html`<tr><th scope="row">${label}</th><td>${outputs[key]?.text}</td></tr>`)}</table>
<ol>${steps.map((step) => html`<li>${stepLine(step)}</li>`)}</ol>
</div></coldplate-lab>`;
}

export function bigIdea(lab: Pick<Lab, 'title' | 'bigIdea'>): Html {
  return html`<aside class="idea" aria-label="${words.lab.big_idea}: ${lab.title}"><p class="kicker">${words.lab.big_idea}</p><p>${tied(lab.bigIdea)}</p></aside>`;
}

export function assumptionsOf(lab: Lab): Html {
  return html`<ul>${lab.assumptions.map((text) => html`<li>${tied(text)}</li>`)}</ul>`;
}

/** A card that leads to the next page of a series. */
export function onwardsCard(
  href: string,
  kicker: string,
  heading: string,
  text: string,
  marked: Html | false = false,
): Html {
  return html`<a href="${href}"><span class="kicker">${kicker}</span><strong${marked}>${heading}</strong><span${marked}>${text}</span></a>`;
}

export function sheetSection({ hasPdfs, inOneFile }: Museum, kind: Kind, id: string): Html {
  // The page's script keeps these links in step with its widget.
  const carrying = (page: string, label: string, level?: string): Html =>
    html`<a href="../${page}#${kind}=${id}${level && `&level=${level}`}&version=2" data-carries="${folders[kind]}/${id}.html" data-page="${page}" data-level="${level}">${label}</a>`;
  const cards = levels.map((level) => {
    const path = `../${sheetPath(id, level)}`;
    const printable = inOneFile
      ? carrying('sheet.html', words.sheet.page, level)
      : html`<a href="${path}.html">${words.sheet.page}</a>`;
    return html`<li><strong>${levelNames[level]}</strong>
<span>${hasPdfs && html`<a href="${path}.pdf">${words.sheet.pdf}</a>`}${printable}${carrying('lesson.html', words.sheet.answer, level)}</span></li>`;
  });
  return html`<section id="sheet" class="sheet-offer"><div><h2>${words.sheet.title}</h2><p>${words.sheet.lead}</p>
<ul>${cards}<li>${carrying('sheet.html', words.sheet.own)}</li></ul></div>
${hasPdfs && html`<img src="../pictures/${id}-sheet.webp" alt="" loading="lazy">`}</section>`;
}
