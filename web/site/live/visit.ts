import { keepWayBack } from './installed';
import { enhanceLanguageMenu } from './language-menu';
import { keepOffline } from './offline';
import { pagePath } from './place';
import { type Applications, startPage } from './start';

/** All that a page of the site does when it opens. */
export function startVisit(more?: Applications): void {
  startPage(pagePath(), new AbortController().signal, more);
  enhanceLanguageMenu();
  keepWayBack();
  keepOffline();
}
