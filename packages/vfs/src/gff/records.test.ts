import { expect, test } from "vitest";
import { checkGffFiles, createGff, memoryStore } from "../index.ts";

test("the names that are listed are those that a store refuses", async () => {
  const [fit, unfit] = [
    ["x".repeat(255), "../up"],
    ["", "é".repeat(128), "\ud800"],
  ];
  expect(checkGffFiles([...fit, ...unfit].map((path) => ({ path, size: 1 }))).map(({ path }) => path)).toEqual(unfit);
  const gff = await createGff(memoryStore());
  for (const path of fit) await gff.write(path, "x");
  for (const path of unfit) await expect(gff.write(path, "x")).rejects.toMatchObject({ code: "invalid-path" });
});

test("a file of 2 GiB is listed with its size", () => {
  expect(checkGffFiles([{ path: "a", size: 2 ** 31 }])[0].reason).toContain("2147483648 bytes");
});
