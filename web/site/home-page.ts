import site from '../../assets/strings/en/pages/site.json';
import type { Story } from '../package/types';
import { Html, html } from '../sheet/html';
import type { Museum } from './museum';
import { inEnglish, title } from './pieces';
import type { Page } from './shell';
import { storyWidget } from './story-page';
import { lessonCard } from './teach-pages';

const words = site.home;

function shelf(id: 'exhibits' | 'stories' | 'labs' | 'lessons' | 'reading', cards: Html[]): Html {
  return html`<section id="${id}"><h2>${words[id]}</h2><p class="lead">${words[`${id}_lead`]}</p><ul class="cards ${id}">${cards}</ul></section>`;
}

function card(href: string, title: string, text: string, picture?: Html, marked: Html | false = false): Html {
  return html`<li class="linked"${marked}>${picture}<h3><a href="${href}">${title}</a></h3><p>${text}</p></li>`;
}

export function homePage(museum: Museum): Page {
  const { coldplate, inOneFile, exhibits, labs, stories, lessons, readings, quiz, glossary } = museum;
  const exhibitCards = exhibits.map(({ id, title, hook }) =>
    card(`exhibits/${id}.html`, title, hook, html`<img src="pictures/${id}.webp" alt="" loading="lazy">`),
  );
  const labCards = labs.map((lab) => {
    // In the one file it is the chart of the lab's own page, so that it is held once.
    const chart = coldplate.chart(lab.id, {}, inOneFile ? {} : { width: 520 });
    const picture = html`<div class="chart" aria-hidden="true">${new Html(chart)}</div>`;
    return card(`labs/${lab.id}.html`, lab.title, lab.hook, picture);
  });
  const readingCards = [...readings, { id: 'quiz', ...quiz }, { id: 'glossary', ...glossary }].map(
    ({ id, title, hook }) => card(`reading/${id}.html`, title, hook, undefined, inEnglish(museum, `reading/${id}`)),
  );
  const storyCards = stories.map(({ id, title, hook }) => card(`stories/${id}.html`, title, hook));
  const story = stories[0] as Story;
  const body = html`${storyWidget(museum, story, '')}
<div class="small-print"><p>${site.stylised}</p><p><a href="stories/${story.id}.html">${words.story}</a></p></div>
${title(site.tagline, words.heading, words.lead)}
${shelf('exhibits', exhibitCards)}
${shelf('stories', storyCards)}
${shelf('labs', labCards)}
${shelf('lessons', lessons.map(lessonCard))}
${shelf('reading', readingCards)}`;
  return { path: 'index.html', title: words.title, description: words.lead, body };
}
