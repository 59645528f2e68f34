export function isDataUrl(path: string): boolean {
  return path.startsWith("data:");
}

/** `fetch` could do this, but a page's content security policy may forbid it. Throws if the data is damaged. */
export function decodeDataUrl(url: string): Uint8Array {
  const comma = url.indexOf(",");
  if (comma < 0) throw new Error("it has no comma");
  const data = decodeURIComponent(url.slice(comma + 1).replace(/%(?![\da-f]{2})/gi, "%25"));
  return /;base64$/i.test(url.slice(0, comma)) ? decodeBase64(data) : new TextEncoder().encode(data);
}

export function decodeBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}
