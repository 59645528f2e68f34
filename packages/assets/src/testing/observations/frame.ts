// The script of a frame that makes every observation, and posts the results to its parent. The URL's query says where
// the files come from.
import { type Archive, openCart } from "@cartouche/archive";
import type { ConnectionOptions } from "../../adapter/connection.ts";
import { connectPage } from "../../page/index.ts";
import { elementObservations } from "./elements.ts";
import { fetchObservations } from "./fetch.ts";
import { fontObservations } from "./fonts.ts";
import { first, pause } from "./observe.ts";
import { workerObservations } from "./workers.ts";
import { decodingObservations, xhrObservations } from "./xhr.ts";

const PATIENCE_MS = 20_000;

const opening = openCart("../game.cart");
const options: ConnectionOptions = { baseUrl: "assets/", onError() {} };
const later = (): Promise<Archive> => pause(20).then(() => opening);
const refuse = (): Promise<never> => Promise.reject(new Error("the disk is gone"));

const CONNECTIONS = {
  none: () => () => {},
  open: (cart?: Archive) => connectPage(cart ?? opening, options),
  opening: () => connectPage(later(), options),
  failing: () => connectPage(later().then(refuse), options),
  guarded: (cart?: Archive) => connectPage(cart ?? opening, { ...options, fallsBack: true } as ConnectionOptions),
  unreadable: (cart?: Archive) =>
    CONNECTIONS.guarded(cart && ({ stat: (path) => cart.stat(path), read: (_) => refuse() } as Archive)),
};

export type ConnectionName = keyof typeof CONNECTIONS;

const connectionName = location.search.slice(1) as ConnectionName;
const connect = CONNECTIONS[connectionName];
const results: Record<string, unknown> = {};
const refusals = new Set<string>();
addEventListener("securitypolicyviolation", ({ effectiveDirective }) => refusals.add(effectiveDirective));

async function observeAll(): Promise<void> {
  const disconnect = connect();
  const picture = Object.assign(new Image(), { src: "assets/img/b.png?first" });
  await first(window, "load");
  results["a picture when the window has loaded"] = picture.naturalWidth;
  disconnect();

  const cart = await opening;
  const groups = {
    ...{ fetchObservations, xhrObservations, elementObservations, fontObservations, workerObservations },
    // These take many requests, and the other connections decode nothing in a way of their own.
    ...(["none", "open", "guarded"].includes(connectionName) && { decodingObservations }),
  };
  for (const [group, observations] of Object.entries(groups)) {
    for (const [name, observe] of Object.entries(observations)) {
      const disconnect = connect(cart);
      const limit = pause(PATIENCE_MS).then(() => Promise.reject(new Error("it never ended")));
      const result = await Promise.race([Promise.resolve().then(observe), limit]).catch((error) => `FAILED: ${error}`);
      results[`${group.replace("Observations", "")}: ${name}`] = result;
      disconnect();
    }
  }
  const folder = new URL(".", location.href).href;
  parent.postMessage(
    { results: JSON.parse(JSON.stringify(results).replaceAll(folder, "/")), refusals: [...refusals] },
    "*",
  );
}

observeAll();
