// Pieces that several pages share. All of them lie one folder below the site's root.
import words from '../../assets/text/pages/site.json';
import type { Lab } from '../package/types';
import { Html, html } from '../sheet/html';
import type { Museum } from './museum';

export const levels = ['young', 'school', 'college'] as const;

export function sheetPath(id: string, level: (typeof levels)[number]): string {
  return `sheets/${id}${level === 'school' ? '' : `-${level}`}`;
}

export function paragraphs(texts: string[]): Html[] {
  return texts.map((text) => html`<p>${text}</p>`);
}

export function title(kicker: string, heading: string, hook: string): Html {
  return html`<header class="title"><p class="kicker">${kicker}</p><h1>${heading}</h1><p class="hook">${hook}</p></header>`;
}

/** The element holds the lab's picture and results, which stand until it has loaded and when scripts are off. */
export function labWidget({ coldplate }: Museum, lab: Lab, inputs = '', drives = ''): Html {
  const given = Object.fromEntries(new URLSearchParams(inputs));
  const { outputs, summary, steps } = coldplate.evaluate(lab.id, given);
  return html`<coldplate-lab lab="${lab.id}"${inputs && html` inputs="${inputs}"`}${drives && html` for="${drives}"`}><div class="still">
<div class="chart">${new Html(coldplate.chart(lab.id, given))}</div>
<p><strong>${summary}</strong></p>
<table>${lab.outputs.map(({ key, label }) => html`<tr><th scope="row">${label}</th><td>${outputs[key]?.text}</td></tr>`)}</table>
<ol>${steps.map((step) => html`<li>${step.title}: ${step.numbers} → ${step.result}</li>`)}</ol>
</div></coldplate-lab>`;
}

export function labLessons(lab: Lab): Html {
  return html`<div class="pair">
<aside class="idea" aria-label="${words.lab.big_idea}: ${lab.title}"><p class="kicker">${words.lab.big_idea}</p><p>${lab.bigIdea}</p></aside>
<div class="assumes"><p class="kicker">${words.lab.assumptions}</p><ul>${lab.assumptions.map((text) => html`<li>${text}</li>`)}</ul></div>
</div>`;
}

export function sheetSection({ hasPdfs }: Museum, id: string, picture: string): Html {
  const cards = levels.map((level) => {
    const path = `../${sheetPath(id, level)}`;
    return html`<li><strong>${words.sheet.levels[level]}</strong>
${hasPdfs && html`<a href="${path}.pdf">${words.sheet.pdf}</a>`}<a href="${path}.html">${words.sheet.page}</a></li>`;
  });
  return html`<section id="sheet" class="sheet-offer"><div><h2>${words.sheet.title}</h2><p>${words.sheet.lead}</p><ul>${cards}</ul></div>
<img src="../pictures/${picture}.svg" alt="" loading="lazy"></section>`;
}
