// What the bundler supplies: scripts/lib/bundle.ts says from where.
declare module 'wasm:core' {
  const factory: import('./package/binaries').Factory<import('./package/binaries').CoreBinary>;
  export default factory;
}
declare module 'wasm:stage' {
  const factory: import('./package/binaries').Factory<import('./package/binaries').StageBinary>;
  export default factory;
}
declare module 'inline:*' {
  /** Gzipped, in base 64. */
  const packed: string;
  export default packed;
}
declare module '*.css' {
  const text: string;
  export default text;
}
/** Where the site will be published, if the build was told. */
declare const COLDPLATE_BASE_URL: string;
