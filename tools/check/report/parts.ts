// What the page's sections are built from.
import { markup, type Markup } from "./markup";

export function table([heading, ...rows]: (string | Markup)[][]): Markup {
  const isBad = (cell: unknown) => typeof cell === "string" && /^(FAILED$|WORSE|Failed:|NOT REACHED)/.test(cell);
  const body = rows.map(
    (row) =>
      markup`<tr class="${isBad(row.at(-1)) ? "failed" : ""}">${row.map((cell) => markup`<td>${cell}</td>`)}</tr>\n`,
  );
  return markup`<div class="scroll"><table><tr>${heading.map((cell) => markup`<th>${cell}</th>`)}</tr>\n${body}</table></div>`;
}

export function legend(colours: Record<string, string>): Markup {
  const keys = Object.entries(colours).map(
    ([label, colour]) => markup`<span><i class="key" style="background: ${colour}"></i>${label}</span> `,
  );
  return markup`<p class="legend">${keys}</p>`;
}
