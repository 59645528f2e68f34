import type { Connection } from "../adapter/connection.ts";
import { override, overrideAccessor } from "../adapter/override.ts";

const SELECTOR = "img,audio,video,source,track";
const ATTRIBUTES = ["src", "poster"];

/**
 * An element that is served has another URL underneath than it shows to scripts, or none yet. This keeps that out of
 * copies and of markup, and serves the elements that a script makes from markup.
 */
export function serveMarkup(pack: Connection): (() => void)[] {
  const { prototype } = Element;
  // The served classes override these for themselves, so `Element`'s own reach what is underneath.
  const { getAttribute, setAttribute } = prototype;
  const { importNode } = Document.prototype;
  const inertDocument = document.implementation.createHTMLDocument();

  /** The browser has not asked for the URLs yet, since it waits for the running script to end. */
  function adopt(copy: Element, name: string, url: string | null): void {
    if (url && (url !== getAttribute.call(copy, name) || pack.claims(url))) copy.setAttribute(name, url);
  }

  function adoptCopy<Copy extends Node>(original: Node, copy: Copy): Copy {
    forEachUrl(original, copy, adopt);
    return copy;
  }

  function parse(element: Element, markup: unknown, insert: () => void): void {
    const observer = /src|poster/i.test(`${markup}`) ? new MutationObserver(() => {}) : undefined;
    const inside = element instanceof HTMLTemplateElement ? element.content : element;
    for (const parent of [inside, element.parentNode ?? inside]) {
      observer?.observe(parent, { childList: true });
    }
    insert();
    for (const { addedNodes } of observer?.takeRecords() ?? []) for (const node of addedNodes) adoptCopy(node, node);
    observer?.disconnect();
  }

  /** The element, or a copy that loads nothing and has the game's URLs. */
  function asWritten(element: Element): Element {
    let isServed = false;
    forEachUrl(element, element, (inner, name, url) => (isServed ||= url !== getAttribute.call(inner, name)));
    if (!isServed) return element;
    const copy = importNode.call(inertDocument, element, true) as Element;
    forEachUrl(element, copy, (inner, name, url) => url && setAttribute.call(inner, name, url));
    return copy;
  }

  return [
    override(
      Node.prototype,
      "cloneNode",
      (cloneNode) =>
        function (this: Node, ...args) {
          return adoptCopy(this, cloneNode.apply(this, args));
        },
    ),
    override(
      Document.prototype as { importNode(node: Node, deep?: boolean): Node },
      "importNode",
      (original) =>
        function (this: Document, ...args) {
          return adoptCopy(args[0], original.apply(this, args));
        },
    ),
    override(
      prototype,
      "insertAdjacentHTML",
      (insert) =>
        function (this: Element, ...args) {
          parse(this, args[1], () => insert.apply(this, args));
        },
    ),
    ...(["innerHTML", "outerHTML"] as const).map((name) =>
      overrideAccessor(prototype, name, (original) => ({
        get() {
          return original.get.call(asWritten(this));
        },
        set(markup) {
          parse(this, markup, () => original.set.call(this, markup));
        },
      })),
    ),
  ];
}

/** Visits each URL attribute in a copy, with the value that scripts see in the original. */
function forEachUrl(
  original: Node,
  copy: Node,
  visit: (copy: Element, name: string, url: string | null) => void,
): void {
  const originals = elementsIn(original);
  for (const [i, element] of elementsIn(copy).entries()) {
    for (const name of ATTRIBUTES) visit(element, name, originals[i]?.getAttribute(name) ?? null);
  }
}

function elementsIn(node: Node): Element[] {
  // Text has neither method, and a fragment only the second.
  const root = node as Element;
  return [root, ...(root.querySelectorAll?.(`${SELECTOR},template`) ?? [])].flatMap((element) => {
    if (element instanceof HTMLTemplateElement) return elementsIn(element.content);
    return element.matches?.(SELECTOR) ? element : [];
  });
}
