import styles from '../styles/sheet.css';
import type { SheetContent } from './content';
import { Html, html } from './html';
import { sheetBody } from './layout';

/** A whole page that needs no other file. */
export function paperPage(title: string, body: Html, { id, direction }: SheetContent['language']): string {
  return html`<!doctype html>
<html lang="${id}"${direction === 'rtl' && html` dir="rtl"`}>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${new Html(styles)}</style>
</head>
<body><main>${body}</main></body>
</html>
`.text;
}

export function sheetPage(sheet: SheetContent): string {
  return paperPage(`${sheet.title} · ${sheet.words.brand}`, sheetBody(sheet), sheet.language);
}
