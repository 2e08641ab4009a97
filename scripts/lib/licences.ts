import { readFile } from 'node:fs/promises';

/** Coldplate's own licence, and those of everything that is compiled or bundled into it. */
export async function licences(): Promise<string> {
  const { COLDPLATE_SDL_DIR: sdl, COLDPLATE_IMGUI_DIR: imgui, COLDPLATE_ZLIB_DIR: zlib } = process.env;
  const files = {
    Coldplate: 'LICENSE',
    SDL2: `${sdl}/LICENSE.txt`,
    'Dear ImGui': `${imgui}/LICENSE.txt`,
    zlib: `${zlib}/LICENSE`,
    Inter: 'node_modules/inter-ui/LICENSE.txt',
    'IBM Plex Sans Arabic': 'node_modules/@fontsource/ibm-plex-sans-arabic/LICENSE',
    FormatJS: 'node_modules/intl-messageformat/LICENSE.md',
    uqr: 'node_modules/uqr/LICENSE',
    jsQR: 'node_modules/jsqr/LICENSE',
    'idb-keyval': 'node_modules/idb-keyval/LICENCE',
    fflate: 'node_modules/fflate/LICENSE',
    Workbox: 'node_modules/workbox-core/LICENSE',
  };
  const texts = Object.entries(files).map(async ([name, path]) => `${name}\n\n${await readFile(path, 'utf8')}`);
  const mit = await readFile('LICENSE', 'utf8');
  const others = [
    'Emscripten, with musl libc: Copyright (c) the Emscripten authors; Copyright (c) Rich Felker and others',
    'GLM: Copyright (c) 2005 G-Truc Creation',
    'RapidJSON: Copyright (c) 2015 THL A29 Limited, a Tencent company, and Milo Yip',
  ];
  const shared = `${others.join('\n')}\n\n${mit.slice(mit.indexOf('Permission'))}`;
  return [...(await Promise.all(texts)), shared].join(`\n${'-'.repeat(80)}\n\n`);
}
