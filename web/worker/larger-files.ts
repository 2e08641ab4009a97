const holders: Record<string, string> = { labs: 'core', stories: 'core', controls: 'stage' };

/** An installed copy saves only the two larger binaries and a language's whole strings. Gives the file that stands in for one that it does not. */
export function largerFile(path: string): string | undefined {
  const larger = path
    .replace(/(coldplate-)(\w+)(\.(?:js|wasm))$/, (_, start, name, end) => start + (holders[name] ?? name) + end)
    .replace(/(coldplate-[a-z]+(?:-[A-Z]\w+)?)-[\w-]+\.json$/, '$1-all.json');
  return larger === path ? undefined : larger;
}
