import { element } from "../shell/dom.ts";

const CODE_PAGES = {
  "": "As the format has it",
  "windows-1252": "Western European",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  ibm866: "Cyrillic, DOS",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Baltic",
  "windows-1258": "Vietnamese",
  "windows-874": "Thai",
  shift_jis: "Japanese",
  gbk: "Simplified Chinese",
  big5: "Traditional Chinese",
  "euc-kr": "Korean",
  cp437: "English, DOS",
};

export function codePageMenu(chosen: string | undefined, choose: (label: string | undefined) => void): HTMLElement {
  const options = Object.entries(CODE_PAGES).map(([value, name]) =>
    element("option", { value, selected: value === chosen }, value ? `${name} (${value})` : name),
  );
  const menu = element("select", { onchange: () => choose(menu.value || undefined) }, ...options);
  return element("label", {}, "Code page of the names ", menu);
}

/** Takes a secret or a public key, as pasted text or as a file. Neither is kept. */
export function keyForm(give: (key: string) => void, pickFile: () => void): HTMLElement {
  const field = element("input", {
    type: "password",
    required: true,
    autocomplete: "off",
    ariaLabel: "Key",
    placeholder: "Paste a secret or a public key",
  });
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    give(field.value);
    field.value = "";
  };
  return element(
    "form",
    { onsubmit },
    field,
    element("button", {}, "Use key"),
    element("button", { type: "button", onclick: pickFile }, "Key file…"),
  );
}
