import site from '../../assets/strings/en/pages/site.json';
import { html } from '../sheet/html';
import type { Page } from './shell';

export function licencesPage(text: string): Page {
  const body = html`<header class="title"><h1>${site.licences}</h1></header><pre lang="en" dir="ltr">${text}</pre>`;
  return { path: 'licences.html', title: site.licences, description: site.footer, body };
}
