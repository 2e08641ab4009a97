// A kiosk's own words are the museum's file and not ours, so the latest that the network gave is kept.
import { cacheNames } from 'workbox-core';

export const isOwnWords = ({ pathname }: URL): boolean => /\/(?!coldplate-)[^/]*\.json$/.test(pathname);

export async function ownWords(request: Request): Promise<Response> {
  const cache = await caches.open(cacheNames.runtime.replace('runtime', 'words'));
  const response = await fetch(request).catch(() => undefined);
  if (!response?.ok) return (await cache.match(request)) ?? response ?? Response.error();
  cache.put(request, response.clone()).catch(() => undefined);
  return response;
}
