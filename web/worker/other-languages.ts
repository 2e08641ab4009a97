// The widgets' words and fonts in the languages that were not installed. They are saved only for a kiosk.
import { cacheNames } from 'workbox-core';

export interface Entry {
  url: string;
  revision: string;
  integrity?: string;
}

declare const COLDPLATE_OTHER_LANGUAGES: Entry[];

const open = (): Promise<Cache> => caches.open(cacheNames.runtime);
const addressOf = ({ url }: Entry): string => new URL(url, location.href).href;
const keyOf = (entry: Entry): string => `${addressOf(entry)}?${entry.revision}`;

export const otherLanguageAt = (address: string): Entry | undefined =>
  COLDPLATE_OTHER_LANGUAGES.find((entry) => addressOf(entry) === address);

export const savedCopyOf = async (entry: Entry): Promise<Response | undefined> => (await open()).match(keyOf(entry));

export async function saveOtherLanguages(): Promise<void> {
  const cache = await open();
  const wanted = COLDPLATE_OTHER_LANGUAGES.map(keyOf);
  for (const { url } of await cache.keys()) if (!wanted.includes(url)) await cache.delete(url);
  for (const entry of COLDPLATE_OTHER_LANGUAGES) {
    if (await savedCopyOf(entry)) continue;
    await cache.put(keyOf(entry), await fetch(entry.url, { cache: 'reload', integrity: entry.integrity ?? '' }));
  }
}
