// The one file holds this page uncompressed, so its cells have no end tags and each source and note is given once.
import { confidence as trust } from '../../assets/strings/en/catalogue.json';
import { notes_in_english } from '../../assets/strings/en/pages/languages.json';
import site from '../../assets/strings/en/pages/site.json';
import type { CatalogueTable } from '../package/types';
import { type Html, html } from '../sheet/html';
import type { Museum } from './museum';
import { inEnglish, title } from './pieces';
import type { Page } from './shell';

type Row = CatalogueTable['rows'][number];

const words = site.catalogue;

/** "github.com/owner/name: file" for a file in a repository, and otherwise the site. */
function shortName(address: string): string {
  const { host, pathname } = new URL(address);
  const [, owner, name, ...rest] = pathname.split('/');
  if (host === 'arxiv.org') return `arXiv ${name}`;
  if (host !== 'github.com') return host.replace(/^www\./, '');
  return `${owner}/${name}: ${rest
    .slice(rest[0] === 'blob' ? 2 : 0)
    .slice(-2)
    .join('/')}`;
}

/** A link opens beside the museum, which may be in a frame or have no Back button, and tells the other site nothing. */
function source(text: string): Html {
  const pieces = text.split(/(https:\/\/[^\s,]+)/);
  return html`<li>${pieces.map((piece, index) => (index % 2 ? html`<a href="${piece}" target=_blank rel=noreferrer>${shortName(piece)}</a>` : piece))}`;
}

function cell({ text, value }: Row['cells'][number], isFigure: boolean): Html {
  if (!isFigure) return html`<td class=t>${text}`;
  return html`<td${value === null && html` class=n`}>${text}`;
}

/** What rows refer to by number. */
interface Footnotes {
  sources: string[];
  notes: string[];
}

function row(
  { cells: [name, ...cells], date, confidence, sources, note }: Row,
  figures: boolean[],
  footnotes: Footnotes,
): Html {
  const numbers = sources.map((each) => footnotes.sources.indexOf(each) + 1).sort((a, b) => a - b);
  return html`<tr><th scope=row>${name?.text}${cells.map((each, index) => cell(each, figures[index + 1] as boolean))}<td>${date}<td>${confidence.split(':')[0]}<td>${numbers.join(', ')}<td>${note && footnotes.notes.indexOf(note) + 1}`;
}

function table({ id, title: heading, columns, rows }: CatalogueTable, footnotes: Footnotes): Html {
  const figures = columns.map((_, index) => rows.some(({ cells }) => cells[index]?.value !== null));
  const headings = [...columns.map(({ label }) => label), words.date, words.confidence, words.sources, words.note];
  return html`<section id="${id}"><h2>${heading}</h2>
<div class="scrolls" tabindex="0" role="region" aria-label="${heading}"><table class="catalogue">
<thead><tr>${headings.map((label, index) => html`<th scope=col${figures[index] && html` class=figure`}>${label}`)}
<tbody>${rows.map((each) => row(each, figures, footnotes))}</table></div></section>`;
}

export function cataloguePage(museum: Museum): Page {
  const tables = museum.coldplate.catalogue();
  const marked = inEnglish(museum, 'notes/accelerators');
  const rows = tables.flatMap((each) => each.rows);
  const footnotes = {
    sources: [...new Set(rows.flatMap(({ sources }) => sources))],
    notes: [...new Set(rows.flatMap(({ note }) => note || []))],
  };
  const body = html`${title(site.name, words.title, words.hook)}
<ul class="trust">${[...Object.values(trust), words.labels, words.prices].map((text) => html`<li>${text}</li>`)}</ul>
<nav class="contents" aria-label="${words.title}">${tables.map(({ id, title: name }) => html`<a href="#${id}">${name}</a>`)}</nav>
${tables.map((each) => table(each, footnotes))}
<details class="cited"><summary>${words.sources}</summary><ol lang=en dir=ltr>${footnotes.sources.map(source)}</ol></details>
<details class="noted"><summary>${words.notes}</summary>${marked && html`<p>${notes_in_english}</p>`}<ol${marked}>${footnotes.notes.map((note) => html`<li>${note}`)}</ol></details>`;
  return { path: 'catalogue.html', title: words.title, description: words.hook, body };
}
