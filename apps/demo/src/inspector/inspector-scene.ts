import { byId, element } from "../shell/dom.ts";
import type { Scene, SceneContext } from "../shell/scene.ts";
import { ATLAS, Sprites } from "../shell/sprites.ts";
import { archiveView, type Opened } from "./archive-view.ts";
import { explain, type Notice, remedyFor } from "./notice.ts";
import { type Choice, openChoice, withFiles, withKey } from "./open-choice.ts";
import { codePageMenu, keyForm } from "./remedies.ts";
import "./inspector.css";

const EXAMPLES = { JGDAT: "examples/example.dat", CCP: "examples/data.bin.zip", ZIP: "examples/night.zip" };

/** Opens what the visitor picks or drops, and says what stands in the way. */
export async function openInspector({ pack, assets, speaker, signal, load }: SceneContext): Promise<Scene> {
  await load([ATLAS]);
  speaker.stopMusic();

  const sprites = new Sprites(assets);
  const view = element("div", { className: "archive" });
  const fault = element("p", { className: "fault", role: "alert" });
  const controls = element("div");
  let choice: Choice = { files: [] };
  let offered: { remedy?: Notice["remedy"]; files?: Choice["files"] } = {};
  let showing = new AbortController();
  let latest = 0;
  signal.addEventListener("abort", () => showing.abort());

  function show(opened: Opened): void {
    const next = new AbortController();
    // First, since listing a damaged archive can throw.
    view.replaceChildren(...archiveView(opened, { sprites, speaker, signal: next.signal }));
    showing.abort();
    showing = next;
    if (opened.archive !== pack) next.signal.addEventListener("abort", () => opened.archive.close());
  }

  function showNotice({ message = "", remedy = choice.nameEncoding ? "code page" : undefined }: Notice): void {
    fault.textContent = message;
    if (message) fault.scrollIntoView({ block: "nearest" });
    // A control that is still of use stays, and so keeps the focus.
    if (remedy === offered.remedy && choice.files === offered.files) return;
    offered = { remedy, files: choice.files };
    if (controls.contains(document.activeElement)) view.querySelector<HTMLElement>(".list")?.focus();
    controls.replaceChildren();
    if (remedy === "key") controls.append(keyForm((key) => open(withKey(choice, key)), pickFiles));
    if (remedy === "code page") {
      controls.append(codePageMenu(choice.nameEncoding, (nameEncoding) => open({ ...choice, nameEncoding })));
    }
  }

  /** An archive that does not open leaves the last one on show. */
  async function open(wanted: Choice | Promise<Choice>): Promise<void> {
    const turn = ++latest;
    const isStale = (): boolean => turn !== latest || signal.aborted;
    let next: Choice = { files: [] };
    try {
      next = await wanted;
      const opened = await openChoice(next);
      if (isStale()) return await opened.archive.close();
      choice = next;
      show(opened);
      showNotice({ remedy: remedyFor(opened.archive) });
    } catch (error) {
      if (isStale()) return;
      const notice = explain(error, next);
      // A key that is refused is dropped, or it would stand in the way of the other kind.
      choice = notice.isKeyRefused ? { ...(next.files === choice.files && choice), files: next.files } : next;
      showNotice(notice);
    }
  }

  function showPack(): void {
    latest++;
    choice = { files: [] };
    show({ name: "This demo's pack", archive: pack });
    showNotice({});
  }

  const readExample = async (path: string): Promise<Choice> => ({
    files: [new File([await pack.read(path)], path.replace(/.*\//, ""))],
  });
  const takeFiles = (files: readonly File[]): Promise<void> => open(withFiles(choice, files));
  const picker = element("input", { type: "file", multiple: true, hidden: true });
  const pickFiles = (): void => picker.click();
  picker.addEventListener("change", () => {
    if (picker.files?.length) void takeFiles([...picker.files]);
    picker.value = "";
  });
  const button = (label: string, onclick: () => void): HTMLElement =>
    element("button", { type: "button", onclick }, label);
  const toolbar = element(
    "div",
    { className: "toolbar" },
    button("Open a file…", pickFiles),
    button("This pack", showPack),
    ...Object.entries(EXAMPLES).map(([format, path]) => button(format, () => open(readExample(path)))),
    element("span", { className: "aside" }, "or drop a .cart, ZIP, JGDAT, CCP or GFF file. It stays on this device."),
    picker,
    element("div", { className: "notice" }, fault, controls),
  );
  byId("inspector").replaceChildren(toolbar, view);
  showPack();
  return { layout: "inspector", takeFiles };
}
