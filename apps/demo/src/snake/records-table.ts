import { opfsStore } from "@cartouche/vfs/opfs";
import { element } from "../shell/dom.ts";
import { formatError } from "../shell/failures.ts";
import { type Result, updateRecords } from "./records.ts";

/** Saves a result, if there is one. The element fills with the records once the store has answered. */
export function recordsTable(result?: Result): HTMLElement {
  const place = element("div", { className: "records" });
  opfsStore("cartouche-demo/saves.gff")
    .then((store) => updateRecords(store, result))
    .then(
      (records) => records.length > 0 && place.append(table(records, result)),
      (error) => place.append(element("p", { className: "aside" }, `Records cannot be kept. ${formatError(error)}`)),
    );
  return place;
}

function table(records: Result[], latest: Result | undefined): HTMLElement {
  const headings = ["Score", "Level", "Distance", "Date"].map((name) => element("th", {}, name));
  const rows = records.map((record) => {
    const date = new Date(record.playedAt).toLocaleDateString(undefined, { month: "short", day: "numeric" });
    const cells = [record.score, record.level, record.distance, date].map((value) => element("td", {}, `${value}`));
    return element("tr", { className: record === latest ? "latest" : "" }, ...cells);
  });
  return element(
    "table",
    {},
    element("caption", {}, "Records"),
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...rows),
  );
}
