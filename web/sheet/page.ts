import styles from '../styles/sheet.css';
import { Html, html } from './html';
import { type SheetContent, sheetBody } from './layout';

/** A whole page that needs no other file. */
export function sheetPage(sheet: SheetContent): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${sheet.title} · ${sheet.words.brand}</title>
<style>${new Html(styles)}</style>
</head>
<body><main>${sheetBody(sheet)}</main></body>
</html>
`.text;
}
