import { cataloguePage } from './catalogue-page';
import { exhibitPage } from './exhibit-page';
import { homePage } from './home-page';
import { labPage } from './lab-page';
import type { Museum } from './museum';
import { readingPages } from './reading-pages';
import type { Page } from './shell';
import { storyPage } from './story-page';
import { tallyPage } from './tally-page';
import { teachPages } from './teach-pages';

/** In the order in which the one-file museum is read with scripts off. */
export function allPages(museum: Museum): Page[] {
  return [
    homePage(museum),
    ...museum.stories.map((story) => storyPage(museum, story)),
    ...museum.exhibits.map((exhibit) => exhibitPage(museum, exhibit)),
    ...museum.labs.map((lab) => labPage(museum, lab)),
    ...readingPages(museum),
    cataloguePage(museum),
    ...teachPages(museum),
    tallyPage(),
  ];
}
