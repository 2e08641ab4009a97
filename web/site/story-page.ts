import words from '../../assets/strings/en/pages/site.json';
import type { Story } from '../package/types';
import { type Html, html } from '../sheet/html';
import { labOf, type Museum } from './museum';
import { bigIdea, onwardsCard, sheetSection, tied } from './pieces';
import type { Page } from './shell';

export const stillPath = (story: string, chapter: string): string => `pictures/${story}-${chapter}.webp`;

/** The chapters that have a picture. The last is the receipt. */
export const pictured = <Chapter>(chapters: Chapter[]): Chapter[] => chapters.slice(0, -1);

function comicStrip({ coldplate }: Museum, { id }: Story, root: string): Html {
  const { chapters, receipt } = coldplate.story(id);
  const panels = pictured(chapters).map(
    ({ id: chapter, title, caption }) =>
      html`<li><img src="${root}${stillPath(id, chapter)}" alt="" width="720" height="450" loading="lazy"><p><strong>${title}.</strong> ${tied(caption)}</p></li>`,
  );
  const lines = receipt.lines.map(
    ({ label, amount, everyday }) =>
      html`<tr><th scope="row">${label}</th><td>${tied(amount)}</td><td>${everyday}</td></tr>`,
  );
  return html`<ol class="comic">${panels}<li><table><caption>${receipt.title}</caption>${lines}</table><p>${chapters[chapters.length - 1]?.caption} ${receipt.leftOut}</p></li></ol>`;
}

/** The comic strip takes its place with scripts off, on paper, and if it cannot load. */
export function storyWidget(museum: Museum, story: Story, root: string): Html {
  return html`<div class="hero"><coldplate-story story="${story.id}"><img class="still" src="${root}pictures/cluster.webp" alt="${story.headline}"></coldplate-story>
<div class="retold"><p class="kicker">${story.title}</p><p class="standfirst">${story.headline}</p>${comicStrip(museum, story, root)}<p>${story.staged}</p></div></div>`;
}

export function storyPage(museum: Museum, story: Museum['stories'][number]): Page {
  const lab = labOf(museum, story.lab);
  const body = html`<h1 class="unseen">${story.title}</h1>
${storyWidget(museum, story, '../')}
<p class="standfirst">${tied(story.intro)}</p>
${bigIdea(story)}
${sheetSection(museum, 'story', story.id)}
<nav class="onwards" aria-label="${words.story.lab}">${onwardsCard(`../labs/${lab.id}.html`, words.story.lab, lab.title, lab.hook)}</nav>`;
  return { path: `stories/${story.id}.html`, title: story.title, description: story.intro, body };
}
