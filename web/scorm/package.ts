// SCORM 1.2 packages, for the build and for the builder.
import { strToU8, zipSync } from 'fflate';
import { html } from '../sheet/html';
import { lessonSlot } from '../site/one-file-names';
import { pageWords } from '../words/fill';

type Files = Record<string, Uint8Array>;

export interface Course {
  /** A platform may take two packages of one id for versions of each other. */
  id: string;
  title: string;
  /** web/entries/scorm.ts, bundled. */
  script: string;
}

/** XML has no way to write these. */
const plain = (text: string): string => text.replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ');

function manifest({ id, title }: Course, paths: string[]): string {
  // The standard's limit for a title.
  const name = [...plain(title)].slice(0, 200).join('');
  return html`<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id.replace(/[^\w.-]/g, '_')}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
<metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
<organizations default="museum"><organization identifier="museum"><title>${name}</title>
<item identifier="visit" identifierref="site" isvisible="true"><title>${name}</title></item>
</organization></organizations>
<resources><resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="launch.html">
${paths.map((path) => html`<file href="${path}"/>\n`)}</resource></resources>
</manifest>
`.text;
}

/** It stays while the pages in its frame come and go, and so holds the attempt open. */
function launchPage(title: string): string {
  return html`<!doctype html>
<html lang="${pageWords.language.id}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>iframe{position:fixed;inset:0;width:100%;height:100%;border:0}</style>
<script src="scorm.js" data-launch></script>
<iframe src="index.html" title="${title}" allowfullscreen></iframe>
</html>
`.text;
}

/** `site` has an index.html, which is what Kolibri opens, and its pages load scorm.js. */
export function scormPackage(course: Course, site: Files): Uint8Array<ArrayBuffer> {
  const files = { ...site, 'launch.html': strToU8(launchPage(course.title)), 'scorm.js': strToU8(course.script) };
  return zipSync({
    'imsmanifest.xml': strToU8(manifest(course, Object.keys(files))),
    ...files,
  }) as Uint8Array<ArrayBuffer>;
}

/** `museum` is the one-file museum that carries the lesson of this id, and only that lesson is graded. */
export function lessonPackage({ id, ...course }: Course, museum: string): Uint8Array<ArrayBuffer> {
  // In the lesson's slot, so that it does not go along into another lesson that is saved from inside the package.
  const script = html`<script src="scorm.js" data-graded="${id}"></script>`.text;
  const page = museum.replace(lessonSlot[0], (start) => start + script);
  return scormPackage({ ...course, id: `coldplate-${id}` }, { 'index.html': strToU8(page) });
}
