import { languages } from '../words/languages';
import { button, h } from './dom';
import type { Strings } from './strings';
import { chooseLanguage } from './voice';

/** A kiosk's one button, which unfolds into the languages that `offered` lists, or into all. Nothing if there is no choice. */
export function languageButton(words: Strings, offered: string | null): HTMLElement | undefined {
  const listed = languages.filter(
    ({ id }) =>
      offered
        ?.toLowerCase()
        .split(/[\s,]+/)
        .includes(id) ?? true,
  );
  if (listed.length < 2) return undefined;
  const { name, label } = words.group<Record<'name' | 'label', string>>('language');
  const choices = listed.map(({ id, name: own }) => {
    const choose = (): void => {
      unfold(false);
      chooseLanguage(id);
    };
    return Object.assign(button(own, choose), { lang: id });
  });
  const list = h('div', {}, ...choices);
  const opener = button(words.language.id.toUpperCase(), () => unfold(list.hidden));
  const unfold = (open: boolean): void => {
    opener.setAttribute('aria-expanded', `${open}`);
    list.hidden = !open;
  };
  opener.setAttribute('aria-label', `${label}: ${name}, ${opener.textContent}`);
  opener.classList.add('globe');
  unfold(false);
  return h('div', { class: 'languages' }, opener, list);
}
