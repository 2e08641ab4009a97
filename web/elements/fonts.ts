import type { Files } from './files';
import { type Once, once } from './once';

const added = new WeakMap<Document, Record<string, Once<unknown>>>();

/** English's letters, and a language's own beyond them. From bytes, since a shadow root cannot declare a font and a content security policy may forbid fetching one. */
export function addFonts(page: Document, files: Files, language: string): Promise<unknown> {
  const faces = added.get(page) ?? {};
  added.set(page, faces);
  const add = (own: boolean, name: string, weight: string): Promise<unknown> => {
    const file = `coldplate-${own ? `${language}-` : ''}${name}.woff2`;
    // With no space in its range, a font has no say in the height of a line.
    const descriptors = { weight, ...(own && { unicodeRange: 'U+A1-FFFF' }) };
    faces[file] ??= once(async () =>
      page.fonts.add(await new FontFace('Coldplate Sans', await files.read(file), descriptors).load()),
    );
    return faces[file]();
  };
  const kinds = language === 'en' ? [false] : [false, true];
  return Promise.all(kinds.flatMap((own) => [add(own, 'regular', '400'), add(own, 'bold', '600')]));
}
