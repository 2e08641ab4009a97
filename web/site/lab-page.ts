import words from '../../assets/strings/en/pages/site.json';
import { html } from '../sheet/html';
import type { Museum } from './museum';
import { assumptionsOf, bigIdea, labWidget, onwardsCard, sheetSection, tied } from './pieces';
import type { Page } from './shell';

export function labPage(museum: Museum, lab: Museum['labs'][number]): Page {
  const next = museum.labs[museum.labs.findIndex(({ id }) => id === lab.id) + 1];
  const driven =
    lab.drives &&
    html`<figure class="driven"><figcaption>${lab.drives.caption}</figcaption><coldplate-exhibit id="model" exhibit="${lab.drives.exhibit}" data-camera="${JSON.stringify(lab.drives.camera)}"><img class="still" src="../pictures/${lab.drives.exhibit}.webp" alt="" loading="lazy"></coldplate-exhibit></figure>`;
  const body = html`<div class="opening"><h1 class="unseen">${lab.title}</h1>
${labWidget(museum, lab, { ownPage: true, drives: lab.drives ? 'model' : '' })}</div>
${driven}
<p class="standfirst">${tied(lab.intro)}</p>
${bigIdea(lab)}
<div class="assumes"><p class="kicker">${words.lab.assumptions}</p>${assumptionsOf(lab)}</div>
${sheetSection(museum, 'lab', lab.id)}
${next && html`<nav class="onwards" aria-label="${words.lab.next}">${onwardsCard(`${next.id}.html`, words.lab.next, next.title, next.hook)}</nav>`}`;
  return { path: `labs/${lab.id}.html`, title: lab.title, description: lab.intro, body };
}
