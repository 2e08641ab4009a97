// What the bundler supplies: scripts/lib/bundle.ts says from where.
declare module 'wasm:core' {
  const factory: import('./package/binaries').Factory<import('../build/types/core').MainModule>;
  export default factory;
}
declare module 'wasm:stage' {
  const factory: import('./package/binaries').Factory<import('../build/types/stage').MainModule>;
  export default factory;
}
declare module 'package:files' {
  /** Each is spelt out, because that is how a user's bundler finds the files to copy. */
  export const addresses: Record<string, URL>;
  export const modules: Record<import('./elements/files').ModuleName, () => Promise<unknown>>;
}
declare module 'package:strings' {
  /** Of each language's whole strings, by its id. */
  const addresses: Record<string, URL>;
  export default addresses;
}
declare module 'package:language' {
  /** The strings and fonts of the language that is being bundled, by file name, gzipped and in base 64. */
  const packed: Record<string, string>;
  export default packed;
}
declare module 'built:heights' {
  const heights: import('./elements/expected-height').Heights;
  export default heights;
}
declare module 'inline:*' {
  /** Gzipped, in base 64. */
  const packed: string;
  export default packed;
}
declare module 'part:*' {
  /** A script that has been bundled already. */
  const text: string;
  export default text;
}
declare module '*.css' {
  const text: string;
  export default text;
}
/** Where the site will be published, if the build was told. */
declare const COLDPLATE_BASE_URL: string;
