import { expect, test } from "vitest";
import { advise } from "./advice.ts";
import { formatFilmstrip } from "./filmstrip.ts";
import { formatComparison, resultsOf } from "./results.ts";

/** A kilobyte takes a millisecond. */
const LINK = { bitsPerSecond: 8e6, roundTripMs: 100 };
const NOTHING = { files: [], hasLateSounds: false };

const request = (path, ms, bytes) => ({ path, ms, arrivals: [{ ms: ms + 50 + bytes / 1000, bytes }] });
const visitOf = (firstScreenMs, requests = [], sounds = []) => ({
  ...{ firstScreenMs, requests, sounds },
  ...{ errors: [], missing: [], stopped: [] },
});
const gameOf = (game, ...visits) => ({ game, contents: NOTHING, first: visits, second: visits });

test("what arrives or is asked for behind the first screen is not counted", () => {
  const music = { path: "a.ogg", ms: 500, arrivals: [900, 1100].map((ms) => ({ ms, bytes: 5000 })) };
  const visit = visitOf(1000, [request("index.html", 250, 300), music, request("b.png", 1001, 9)]);
  const [{ bytes, requests, kinds }] = resultsOf([gameOf("dist", visit)], LINK);
  expect({ bytes, requests, kinds }).toEqual({
    bytes: 5300,
    requests: 2,
    kinds: { pages: { bytes: 300, requests: 1 }, sounds: { bytes: 5000, requests: 1 } },
  });
});

test.each([
  [[1000, 1050, 950], "b starts 2.00 times as soon as a."],
  [[3000, 3000, 3000], "b takes 1.50 times as long as a."],
  [[1400, 1800, 2300], "b starts 1.11 times as soon as a, which is within the noise."],
  [[1960, 1960, 1960], "b starts 1.02 times as soon as a, which is within the noise."],
  [[1000], "b starts 2.00 times as soon as a. One run cannot show the noise."],
])("runs of %j against 2 s", (times, sentence) => {
  const games = [gameOf("a", visitOf(2000)), gameOf("b", ...times.map((ms) => visitOf(ms)))];
  expect(formatComparison(...resultsOf(games, LINK))).toBe(sentence);
});

test("a sound that holds up the first screen is named, loose or packed, unless it is late already", () => {
  const sounds = [{ bytes: 8.3e6, decodedMs: 9000 }];
  const contents = { files: [{ path: "theme.ogg", size: 8.3e6 }], hasLateSounds: false };
  const visit = (path) => visitOf(10_000, [request("index.html", 250, 0), request(path, 400, 8.3e6)], sounds);
  for (const path of ["theme.ogg", "game.cart"]) {
    expect(advise(visit(path), contents, LINK)).toEqual([
      '83% of the wait is one sound ("theme.ogg", 8.30 MB) that the first screen does not play. Let sounds come later: wrap --late-sounds',
    ]);
  }
  expect(advise(visit("game.cart"), { ...contents, hasLateSounds: true }, LINK)).toEqual([
    expect.stringMatching(/^96% of the wait is the game's own work/),
  ]);
});

test("files that are asked for in turn call for a pack", () => {
  const requests = Array.from({ length: 20 }, (_, i) => request(`${i}.png`, 50 + 100 * i, 0));
  expect(advise(visitOf(2000, requests), NOTHING, LINK)).toEqual([
    expect.stringMatching(/^100% of the wait is round trips, for 20 requests.*cartouche wrap$/),
  ]);
});

test("a game's name stays text in the filmstrip", () => {
  const strips = [{ game: "<script>&", visit: { frames: [], firstScreenMs: 1000 } }];
  expect(formatFilmstrip("<script>", { First: strips })).not.toContain("<script");
});
