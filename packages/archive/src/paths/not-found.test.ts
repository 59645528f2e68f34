import { expect, test } from "vitest";
import { notFound } from "./not-found.ts";
import { listBelow } from "./paths.ts";

const entries = ["hero.png", "sounds/jump.ogg", "ui/button.png", "ui/buttons.png"].map((path) => ({ path, size: 1 }));
const archive = { list: (folder?: string) => listBelow(entries, folder) };

test.each([
  ["ui/buton.png", "ui/button.png"],
  ["UI/Button.PNG", "ui/button.png"],
  ["sounds/jump.mp3", "sounds/jump.ogg"],
  ["jump.ogg", "sounds/jump.ogg"],
  ["images/characters/hero.png", "hero.png"],
])("%s suggests %s", (path, nearest) => {
  expect(notFound(path, archive).message).toBe(`"${path}" is not in the archive. Did you mean "${nearest}"?`);
});

test("nothing is suggested when nothing is near", () => {
  expect(notFound("levels/one.tmx", archive).message).toBe('"levels/one.tmx" is not in the archive');
});
