import palette from '../../assets/palette.json';

type Theme = keyof typeof palette;

/** A page sets --coldplate-<name> to override a colour; the stylesheets and the canvas read --cp-<name>. */
function colours(theme: Theme): string {
  const names = Object.entries(palette[theme]).map(
    ([name, colour]) => `--cp-${name}:var(--coldplate-${name},${colour})`,
  );
  return `{${names.join(';')};color-scheme:${theme === 'dark' ? 'dark' : 'light'}}`;
}

/** assets/palette.json as CSS, for a shadow root ("host"), one that is dark unless it is told otherwise ("theatre") or a
 * page ("root"). */
export function paletteCss(place: string): string {
  const scope = place === 'root' ? 'root' : 'host';
  const forced = (Object.keys(palette) as Theme[]).map((theme) => `:host([theme="${theme}" i])${colours(theme)}`);
  const inks = Object.keys(palette.light).map(
    (name) => `.chart .fill-${name}{fill:var(--cp-${name})}.chart .stroke-${name}{stroke:var(--cp-${name})}`,
  );
  const shadows = Object.keys(palette.light).map((name) => `0 0 var(--cp-${name})`);
  const swatch = `.swatch{position:absolute;width:1rem;visibility:hidden;box-shadow:${shadows};transition:box-shadow 1ms}`;
  return [
    `:${scope}${colours(place === 'theatre' ? 'dark' : 'light')}`,
    `@media (prefers-contrast:more){:${scope}${colours('contrast')}}`,
    `@media (prefers-color-scheme:dark){:${scope}${colours('dark')}}`,
    ...(scope === 'host' ? [...forced, swatch] : []),
    ...inks,
  ].join('\n');
}
