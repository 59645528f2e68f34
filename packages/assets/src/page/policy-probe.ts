/** A browser that loads no media ahead of a tap never answers. */
const PATIENCE_MS = 500;

/** Whether the page's Content-Security-Policy keeps such an element from the URLs that it would be given. */
export async function isRefusedByPolicy(tag: "img" | "audio"): Promise<boolean> {
  let isRefused = false;
  const onViolation = ({ disposition, blockedURI, effectiveDirective }: SecurityPolicyViolationEvent): void => {
    const isOurs = /^(blob|data)/.test(blockedURI) && effectiveDirective === (tag === "img" ? "img-src" : "media-src");
    isRefused ||= isOurs && disposition === "enforce";
  };
  addEventListener("securitypolicyviolation", onViolation);
  // These fail either way. What tells is whether a violation is reported too.
  const blobUrl = URL.createObjectURL(new Blob(["?"]));
  const failures = [blobUrl, ...(tag === "img" ? ["data:,?"] : [])].map(
    (src) => new Promise((onerror) => Object.assign(document.createElement(tag), { onerror, src })),
  );
  await Promise.race([Promise.all(failures), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  await new Promise((resolve) => setTimeout(resolve));
  removeEventListener("securitypolicyviolation", onViolation);
  URL.revokeObjectURL(blobUrl);
  return isRefused;
}
