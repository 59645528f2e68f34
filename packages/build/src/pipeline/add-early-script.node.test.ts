import { expect, test } from "vitest";
import { addEarlyScript } from "./add-early-script.ts";

const SDK = '<script src="https://www.youtube.com/game_api/v1"></script>';

// The bar marks the script's place.
test.each([
  ["behind a base, and in front of a stylesheet", '<base href="/a/">|<link rel="stylesheet" href="a.css">'],
  ["past comments and the title", "<!-- <script></script> --><title><link></title>|<body>"],
  ["in front of a script that need not be first", '|<script src="https://example.com/sdk.js"></script>'],
  ["behind YouTube's SDK", `<link rel="icon" href="a.png">${SDK}|<script src="game.js"></script>`],
  ["behind that SDK as a minifier leaves it", "<SCRIPT nonce='a>b' src=//www.youtube.com/game_api/v0></SCRIPT >|"],
  ["behind that SDK when only a module comes first", `<script type="module" src="game.js"></script><body>${SDK}|`],
  ["in front of code that runs ahead of that SDK", `|<script type="text/javascript">start()</script>${SDK}`],
  ["in front of that SDK in a comment", `|<link rel="icon"><!-- ${SDK} -->`],
])("the early script goes %s", (_, page) => {
  const tag = '<script crossorigin src="./early.js"></script>';
  expect(addEarlyScript(page.replace("|", ""), "./early.js")).toBe(page.replace("|", tag));
});
