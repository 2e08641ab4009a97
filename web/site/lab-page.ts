import words from '../../assets/text/pages/site.json';
import type { Lab } from '../package/types';
import { html } from '../sheet/html';
import type { Museum } from './museum';
import { labLessons, labWidget, sheetSection, title } from './pieces';
import type { Page } from './shell';

export function labPage(museum: Museum, lab: Lab): Page {
  const body = html`${title(words.lab.kicker, lab.title, lab.intro)}
${labWidget(museum, lab, { ownPage: true })}
${labLessons(lab)}
${sheetSection(museum, 'lab', lab.id)}`;
  return { path: `labs/${lab.id}.html`, title: lab.title, description: lab.intro, body };
}
