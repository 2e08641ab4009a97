/** Markup that is safe to put in a page as it stands. */
export class Html {
  constructor(readonly text: string) {}
}

type Content = Html | string | number | false | undefined | Content[];

function textOf(content: Content): string {
  if (content instanceof Html) return content.text;
  if (Array.isArray(content)) return content.map(textOf).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** A template whose values are all escaped, unless they are Html already. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(parts.reduce((text, part, index) => text + textOf(values[index - 1]) + part));
}
