/** Markup that is safe to insert as it is. */
export class Markup {
  constructor(readonly text: string) {}
}

type Content = string | number | Markup | Content[];

/** A template for HTML and XML. Whatever is inserted stays text, unless it was made by this tag too. */
export function markup(parts: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(parts.reduce((text, part, i) => text + render(values[i - 1]) + part));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (Array.isArray(content)) return content.map(render).join("");
  return (
    String(content)
      // XML has no way to write most control characters, or half of a surrogate pair.
      .replace(/[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu, "\ufffd")
      .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`)
  );
}
