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
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module '*.css' {
  const text: string;
  export default text;
}
