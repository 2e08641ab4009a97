const holders = { labs: 'core', stories: 'core', controls: 'stage' };

/** An installed copy saves only the two larger binaries, which have all that the smaller have. By file name. */
export const largerBinaries = new Map(
  Object.entries(holders).flatMap(([smaller, larger]) =>
    ['js', 'wasm'].map((kind): [string, string] => [`coldplate-${smaller}.${kind}`, `coldplate-${larger}.${kind}`]),
  ),
);
