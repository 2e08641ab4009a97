import { posix } from 'node:path';
import site from '../../assets/strings/en/pages/site.json';
import { Html, html } from '../sheet/html';
import { lessonSlot } from './one-file-names';
import { footer, fullTitle, htmlAttributes, masthead, metadata, type Page } from './shell';

export interface OneFileParts {
  pages: Page[];
  script: string;
  styles: string;
  /** Data addresses, by the picture's path in the site. */
  pictures: Record<string, string>;
}

/** With scripts off these pages would only say that they need them. */
const applications = ['lesson.html', 'sheet.html', 'check.html'];
const nothing = 'data:image/gif;base64,R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==';

/** Turns a page's links into fragments of the one file. The stylesheet supplies each picture, so that it is held once. */
function relinked(path: string, body: Html): Html {
  const from = (href: string): string => (href.startsWith('#') ? path + href : posix.join(posix.dirname(path), href));
  const text = body.text
    .replace(/<a\b([^>]*) href="(?!https:)([^"]+)"/g, (_, before, href) => `<a${before} href="#${from(href)}"`)
    .replace(/ src="([^"]+)"/g, (_, src) => ` src="${nothing}" data-picture="${from(src)}"`)
    .replace(/<section id="([^"]+)"[^>]*>/g, (tag, id) => `${tag}<span id="${path}#${id}" class="landing"></span>`);
  return new Html(text);
}

/** The stylesheet has the colours, and plain boxes in a row are one path. */
function compact(marks: string): string {
  const box = /<rect x="([^"]+)" y="([^"]+)" width="([^"]+)" height="([^"]+)"\/>/g;
  return marks
    .replace(new RegExp(`(?:${box.source})+`, 'g'), (boxes) => `<path d="${boxes.replace(box, 'M$1 $2h$3v$4h-$3z')}"/>`)
    .replace(/(<g class="(fill|stroke)-\w+") \2="#\w+"/g, '$1')
    .replace(/="([\w.-]+)"(?=[ >])/g, '=$1');
}

/** A chart that several pages show is held once, outside them all, and each refers to it. */
function withChartsShared(pages: string): { pages: Html; charts: Html } {
  const picture = /(<svg [^>]*role="img"[^>]*>)(.*?)<\/svg>/gs;
  const all = [...pages.matchAll(picture)].map((found) => found[2] as string);
  const shared = [...new Set(all.filter((marks, index) => all.indexOf(marks) < index))];
  const referring = (whole: string, opening: string, marks: string): string =>
    shared.includes(marks) ? `${opening}<use href="#chart-${shared.indexOf(marks)}"/></svg>` : whole;
  const held = shared.map((marks, index) => html`<g id="chart-${index}" class="chart">${new Html(compact(marks))}</g>`);
  return { pages: new Html(pages.replace(picture, referring)), charts: html`<div hidden><svg>${held}</svg></div>` };
}

export function oneFile({ pages, script, styles, pictures }: OneFileParts): string {
  const shown = Object.entries(pictures).map(([path, data]) => `[data-picture="${path}"]{content:url("${data}")}`);
  const sources = pages.map(
    (
      page,
    ) => html`<noscript id="${page.path}" data-page="${page.path}" data-title="${fullTitle(page)}"${applications.includes(page.path) && html` hidden`}>${relinked(page.path, page.body)}</noscript>
`,
  );
  const shared = withChartsShared(html`${sources}`.text);
  const mark = html`<p class="offline-mark" data-status="ready"><span>${site.one_file.mark}</span></p>`;
  return html`<!doctype html>
<html ${htmlAttributes} data-one-file>
<head>
${metadata(site.home.title, site.home.lead)}
<link rel="icon" href="${pictures['icon.svg']}">
<style>${new Html(styles + shown.join('\n'))}</style>
</head>
<body>
${relinked('index.html', masthead('', mark))}
<noscript><div class="link-notice scripts-off"><p><strong>${site.one_file.heading}</strong></p><p>${site.one_file.text}</p></div></noscript>
${new Html(lessonSlot.join(''))}
<main tabindex="-1">${shared.pages}</main>
${shared.charts}
${relinked('index.html', footer(''))}
<script>${new Html(script)}</script>
</body>
</html>
`.text;
}
