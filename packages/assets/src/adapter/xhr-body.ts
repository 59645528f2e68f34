import type { Bytes } from "@cartouche/archive";

/** A file in the forms that `XMLHttpRequest` gives it. */
export type XhrBody = Pick<XMLHttpRequest, "response" | "responseText" | "responseXML">;

/** A sign, in a media type or near the start of a file, that a browser may read the text as other than UTF-8. */
const OTHER_ENCODING = /[\0\uFFFD]|(?:charset|<\?xml[^>]*encoding)\s*=(?!\s*["']?utf-8)/i;

/**
 * What a request for these bytes would give. The browser itself decodes whatever is not plainly UTF-8, from a `blob:`
 * URL. That takes many times as long, so it is not asked about the rest.
 */
export async function xhrBody(bytes: Bytes, type: string, responseType: XMLHttpRequestResponseType): Promise<XhrBody> {
  const only = (response: unknown): XhrBody => ({ response, responseText: "", responseXML: null });
  if (responseType === "arraybuffer") return only(bytes.buffer);
  if (responseType === "blob") return only(new Blob([bytes], { type }));
  const markup = markupType(type, responseType);
  if (responseType === "document" && !markup) return only(null);

  const text = new TextDecoder().decode(bytes);
  if (OTHER_ENCODING.test(type + text.slice(0, 1024))) {
    const xhr = await requestBlob(new Blob([bytes]), type, responseType);
    // Chromium takes any blob for XML.
    return markup ? xhr : { ...only(xhr.response), responseText: xhr.response };
  }
  if (responseType === "json") return only(parseJson(text));
  let document: Document | null | undefined;
  const parse = (): Document | null => {
    document ??= markup && parseDocument(text, markup);
    return document;
  };
  return {
    responseText: text,
    response: responseType === "document" ? parse() : text,
    get responseXML() {
      return parse();
    },
  };
}

/** How the file is parsed, if it gives a document at all. */
function markupType(type: string, responseType: XMLHttpRequestResponseType): DOMParserSupportedType | null {
  if (/^[^;]*[/+]xml\s*(;|$)/i.test(type)) return "application/xml";
  return responseType === "document" && /^text\/html\b/i.test(type) ? "text/html" : null;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

function parseDocument(text: string, type: DOMParserSupportedType): Document | null {
  const document = new DOMParser().parseFromString(text, type);
  return document.querySelector("parsererror") ? null : document;
}

function requestBlob(blob: Blob, type: string, responseType: XMLHttpRequestResponseType): Promise<XhrBody> {
  const url = URL.createObjectURL(blob);
  return new Promise<XhrBody>((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open("GET", url);
    xhr.responseType = responseType;
    xhr.overrideMimeType(type);
    xhr.onload = () => resolve(xhr);
    xhr.onerror = () => reject(new Error("it is not UTF-8, and the page's connect-src does not allow blob:"));
    xhr.send();
  }).finally(() => URL.revokeObjectURL(url));
}
