import content from '../../assets/content/pages/site.json';
import { light } from '../../assets/palette.json';
import language from '../../assets/strings/en/language.json';
import { menu as embedding } from '../../assets/strings/en/pages/embedding.json';
import { translated } from '../../assets/strings/en/pages/languages.json';
import words from '../../assets/strings/en/pages/site.json';
import { type Html, html } from '../sheet/html';
import { pageWords } from '../words/fill';
import { languages } from '../words/languages';
import { joined } from './joined';

export interface Page {
  /** From the site's root. */
  path: string;
  title: string;
  description: string;
  body: Html;
}

/** The way from a page back up to the site's root. */
export const rootOf = (path: string): string => '../'.repeat(path.split('/').length - 1);

const { id, direction, folder } = pageWords.language;
export const htmlAttributes = html`lang="${id}"${direction === 'rtl' && html` dir="rtl"`}`;
/** From this language's root to the widgets' files, which all languages share. */
export const toShared = rootOf(folder);

export const fullTitle = ({ path, title }: Pick<Page, 'path' | 'title'>): string =>
  path === 'index.html' ? title : `${title} · ${words.name}`;

export function metadata(title: string, description: string): Html {
  return html`<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">`;
}

/** coldplate.js is not deferred, so that each widget takes its room before the page is first painted.
 * `data-museum` tells the widgets that the rest of the site lies beside their script. */
function head(root: string, title: string, description: string, installable: boolean, script = 'site.js'): Html {
  return html`<!doctype html>
<html ${htmlAttributes} data-museum>
<head>
${metadata(title, description)}
<link rel="icon" href="${root}icon.svg">
${installable && html`<link rel="manifest" href="${root}manifest.webmanifest"><link rel="apple-touch-icon" href="${root}icon-180.png">`}
<link rel="stylesheet" href="${root}site.css">
<script src="${root}${toShared}coldplate.js"></script>
<script defer src="${root}${script}"></script>
</head>`;
}

function languageMenu(root: string, path: string): Html | false {
  const links = languages
    .filter((other) => other.id !== id)
    .map(({ id: other, name }) => {
      const href = `${root}${toShared}${other === 'en' ? '' : `${other}/`}${path}`;
      return html`<a href="${href}" lang="${other}" hreflang="${other}">${name}</a>`;
    });
  return (
    links.length > 0 &&
    html`<details class="language-menu"><summary class="globe" aria-label="${language.label}: ${language.name}, ${id.toUpperCase()}">${id.toUpperCase()}</summary><div>${links}</div></details>`
  );
}

/** With no `path` it is the one file's, which has one language. */
export function masthead(root: string, mark: Html, path = ''): Html {
  // A folder's pages belong under the part of the home page that has its name.
  const current = path.replace(/^(\w+)\/.*/, 'index.html#$1');
  const menu = joined<Record<'label' | 'href', string>[]>(content.menu, words.menu).map(
    ({ label, href }) => html`<a href="${root}${href}"${href === current && html` aria-current="true"`}>${label}</a>`,
  );
  // Twice, so that a small screen can fold it away with no script.
  const links = html`<nav aria-label="${words.menu_name}">${menu}</nav>`;
  return html`<header class="masthead"><a class="brand" href="${root}index.html"><img src="${root}icon.svg" alt="" width="26" height="26"><span>${words.name}</span></a>
<details class="folded"><summary aria-label="${words.open_menu}"></summary>${links}</details>${mark}${links}${path && languageMenu(root, path)}</header>`;
}

export function footer(root: string, more?: Html): Html {
  return html`<footer><p>${words.footer} ${more}<a href="${root}licences.html">${words.licences}</a></p>${folder && html`<p>${translated}</p>`}</footer>`;
}

/** Every address is relative, so the site works under any path. */
export function wholePage(page: Page): string {
  const root = rootOf(page.path);
  const script = ['teach.html', 'tally.html'].includes(page.path) ? 'site-teach.js' : 'site.js';
  return html`${head(root, fullTitle(page), page.description, true, script)}
<body data-page="${page.path}">
${masthead(root, html`<p class="offline-mark" role="status"></p>`, page.path)}
<main>
${page.body}
</main>
${footer(root, html`<a href="${root}embedding.html">${embedding}</a> · `)}
</body>
</html>
`.text;
}

/** embed.html, and kiosk.html, which is the same with `kiosk` on. */
export function barePage(kind: 'embed' | 'kiosk'): string {
  return html`${head('', words.name, words.tagline, kind === 'kiosk')}
<body class="bare" data-page="${kind}.html"><header><h1 class="unseen">${words.name}</h1></header><main class="embed ${kind}"><noscript>${words.needs_scripts}</noscript></main></body>
</html>
`.text;
}

export function webManifest(): string {
  const icons = [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, type: 'image/png' }));
  return JSON.stringify({
    name: words.name,
    lang: id,
    dir: direction,
    description: words.tagline,
    start_url: 'index.html',
    scope: '.',
    display: 'standalone',
    background_color: light.page,
    theme_color: light.page,
    icons,
  });
}
