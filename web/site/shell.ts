import words from '../../assets/text/pages/site.json';
import { type Html, html } from '../sheet/html';

export interface Page {
  /** From the site's root. */
  path: string;
  title: string;
  description: string;
  body: Html;
}

function head(root: string, title: string, description: string): Html {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<link rel="icon" href="${root}icon.svg">
<link rel="stylesheet" href="${root}site.css">
<script defer src="${root}coldplate.js"></script>
<script defer src="${root}site.js"></script>
</head>`;
}

/** Every address is relative, so the site works under any path. */
export function wholePage({ path, title, description, body }: Page): string {
  const root = '../'.repeat(path.split('/').length - 1);
  const menu = words.menu.map(({ label, href }) => html`<a href="${root}${href}">${label}</a>`);
  return html`${head(root, path === 'index.html' ? title : `${title} · ${words.name}`, description)}
<body>
<header class="masthead"><a class="brand" href="${root}index.html"><img src="${root}icon.svg" alt="" width="26" height="26">${words.name}</a>
<nav aria-label="${words.menu_name}">${menu}</nav></header>
<main>
${body}
</main>
<footer><p>${words.footer} <a href="${root}licences.txt">${words.licences}</a></p></footer>
</body>
</html>
`.text;
}

export function embedPage(): string {
  return html`${head('', words.name, words.tagline)}
<body class="bare"><main class="embed"><noscript>${words.needs_scripts}</noscript></main></body>
</html>
`.text;
}
