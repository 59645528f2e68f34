import { type CommentDisplayPart, DocumentReflection } from "typedoc";

/** A table whose first column has codes, as far as some point in a first cell. */
const IN_CODE_CELL = /^\| `?code`? .*\n\|[^|\n]*$/is;

/**
 * Gives an anchor to each code in a page's tables of codes.
 * @returns By anchor, a result for the search: the code, under the heading of its section.
 */
export function anchorErrorCodes(page: DocumentReflection): Map<string, DocumentReflection> {
  const results = new Map<string, DocumentReflection>();
  let before = "";
  page.content = page.content.flatMap((part): CommentDisplayPart[] => {
    const isCode = part.kind === "code" && IN_CODE_CELL.test(before.slice(before.lastIndexOf("\n\n") + 2));
    before += part.text;
    if (!isCode) return [part];

    const code = part.text.slice(1, -1);
    const heading = before
      .match(/(?<=^##+ ).+/gm)!
      .at(-1)!
      .replaceAll("`", "");
    const anchor = `${heading}-${code}`.toLowerCase().replace(/\W+/g, "-");
    const result = new DocumentReflection(code, new DocumentReflection(heading, page.project, [], {}), [], {});
    results.set(anchor, result);
    return [{ kind: "text", text: `<span class="error-code" id="${anchor}"></span>` }, part];
  });
  return results;
}
