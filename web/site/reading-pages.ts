import { page_in_english } from '../../assets/strings/en/pages/languages.json';
import words from '../../assets/strings/en/pages/site.json';
import { Html, html } from '../sheet/html';
import { pageWords } from '../words/fill';
import { type Heading, labOf, type Museum, type Reading } from './museum';
import { inEnglish, labWidget, onwardsCard, paragraphs, tied, title } from './pieces';
import type { Page } from './shell';

function labLink(museum: Museum, id: string | undefined): Html | undefined {
  return id
    ? html` <small>${words.reading.lab} <a href="../labs/${id}.html">${labOf(museum, id).title}</a></small>`
    : undefined;
}

/** `marked` is on what is in English. Its labs and pictures are in the page's language. */
function section(
  museum: Museum,
  marked: Html | false,
  { heading, paragraphs: texts, table, lab, figure: id, caption }: Reading['sections'][number],
): Html {
  const grid =
    table &&
    html`<div class="scrolls" tabindex="0" role="region" aria-label="${heading}"${marked}><table>
<thead><tr>${table.columns.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${table.rows.map((row) => html`<tr>${row.map((cell) => html`<td>${tied(cell)}</td>`)}</tr>`)}</tbody></table></div>`;
  const figure =
    lab &&
    html`<figure><figcaption${marked}>${caption}</figcaption>${labWidget(museum, labOf(museum, lab.id), { inputs: lab.inputs })}</figure>`;
  const picture =
    id &&
    html`<figure class="drawn"><figcaption${marked}>${caption}</figcaption><div class="chart">${new Html(museum.coldplate.figure(id))}</div></figure>`;
  return html`<section><h2${marked}>${heading}</h2>${paragraphs(texts, marked)}${grid}${picture}${figure}</section>`;
}

function claims(museum: Museum): Html {
  const say = words.quiz;
  const items = museum.quiz.claims.map(({ id, claim, fact, explanation, lab }) => {
    const choice = (meansFact: boolean): Html =>
      html`<button type="button" data-reply="${meansFact === fact ? say.right : say.wrong}"${meansFact === fact && html` data-right`} hidden>${meansFact ? say.fact : say.myth}</button>`;
    return html`<li class="claim" data-claim="${id}"><p><strong>${claim}</strong></p><div>${choice(false)}${choice(true)}<output></output></div>
<details><summary>${say.answer}</summary><p><strong>${fact ? say.fact : say.myth}.</strong> ${explanation}${labLink(museum, lab)}</p></details></li>`;
  });
  return html`<ol class="claims">${items}</ol><p class="score" role="status"></p>`;
}

function terms(museum: Museum): Html {
  const { id } = pageWords.language;
  // Arabic files a word under its first letter after the article.
  const filed = (term: string): string =>
    term
      .replace(/^\P{L}+/u, '')
      .replace(/^ال/, '')
      .normalize('NFD');
  const letterOf = (term: string): string => filed(term).charAt(0).toUpperCase();
  const { compare } = new Intl.Collator(id);
  const all = museum.glossary.terms
    .slice()
    .sort((one, other) => (id === 'en' ? 0 : compare(filed(one.term), filed(other.term))));
  const letters = [...new Set(all.map(({ term }) => letterOf(term)))];
  const sections = letters.map((letter) => {
    const items = all
      .filter(({ term }) => letterOf(term) === letter)
      .map(
        ({ term, meaning, lab }) => html`<div><dt>${term}</dt><dd>${tied(meaning)}${labLink(museum, lab)}</dd></div>`,
      );
    return html`<section id="${letter}" class="letter"><h2>${letter}</h2><dl class="terms">${items}</dl></section>`;
  });
  return html`<nav class="letters" aria-label="${words.reading.letters}">${letters.map((letter) => html`<a href="#${letter}">${letter}</a>`)}</nav>${sections}`;
}

export function readingPages(museum: Museum): Page[] {
  type Chapter = [Heading & { id: string }, Html];
  const course: Chapter[] = [
    ...museum.readings.map(
      (reading): Chapter => [
        reading,
        html`${reading.sections.map((each) => section(museum, inEnglish(museum, `reading/${reading.id}`), each))}`,
      ],
    ),
    [{ id: 'quiz', ...museum.quiz }, claims(museum)],
    [{ id: 'glossary', ...museum.glossary }, terms(museum)],
  ];
  return course.map(([heading, content], index) => {
    const next = course[index + 1]?.[0];
    const onwards =
      next &&
      html`<nav class="onwards" aria-label="${words.reading.next}">${onwardsCard(`${next.id}.html`, words.reading.next, next.title, next.hook, inEnglish(museum, `reading/${next.id}`))}</nav>`;
    const marked = inEnglish(museum, `reading/${heading.id}`);
    const body = html`<article>${title(marked ? page_in_english : words.reading.kicker, heading.title, heading.hook, marked)}${content}${onwards}</article>`;
    return { path: `reading/${heading.id}.html`, title: heading.title, description: heading.hook, body };
  });
}
