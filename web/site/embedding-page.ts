import content from '../../assets/content/pages/embedding.json';
import words from '../../assets/strings/en/pages/embedding.json';
import { Html, html } from '../sheet/html';
import { joined } from './joined';
import { title } from './pieces';
import { htmlAttributes, metadata, type Page, toShared } from './shell';

const { examples } = joined<{ examples: ((typeof content.examples)[number] & Record<'title' | 'text', string>)[] }>(
  content,
  words,
);
const pathOf = (id: string): string => `example-${id}.html`;

/** Each example as a page of its own, beside coldplate.js as a reader's would be. */
export function examplePages(): [path: string, text: string][] {
  return examples.map(({ id, title: name, text, code }) => [
    pathOf(id),
    html`<!doctype html>
<html ${htmlAttributes}><head>${metadata(name, text)}<link rel="icon" href="icon.svg"><link rel="stylesheet" href="site.css"></head>
<body class="bare"><main aria-label="${name}"><h1 class="unseen">${name}</h1>
${new Html(code.join('\n').replace('"coldplate.js', `"${toShared}coldplate.js`))}
</main></body></html>
`.text,
  ]);
}

export function embeddingPage(): Page {
  const sections = examples.map(
    ({ id, title: name, text, code, height }) => html`<section id="${id}"><h2>${name}</h2><p class="lead">${text}</p>
<pre class="snippet" dir="ltr" tabindex="0"><code>${code.join('\n')}</code></pre>
<iframe class="example" src="${pathOf(id)}" title="${words.result}: ${name}" height="${height}" loading="lazy"></iframe></section>`,
  );
  const body = html`${title(words.kicker, words.title, words.hook)}<p class="lead">${words.start}</p>${sections}`;
  return { path: 'embedding.html', title: words.title, description: words.hook, body };
}
