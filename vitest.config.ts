import { fileURLToPath } from "node:url";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { browserProvider } from "./tools/testing/src/browser-provider.ts";
import type { BrowserName } from "./tools/testing/src/browsers.ts";
import { serveFolder } from "./tools/testing/src/serve-folder.ts";

const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** A test file's suffix says where it runs: see docs/contributing.md. */
function project(name: string, suffix: string, except: string[], test = {}): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [`{packages,apps,tools}/*/src/**/*${suffix}.test.ts`],
      // run-suite.ts sets this to share the files out among the runtimes.
      exclude: [...except, process.env.CARTOUCHE_TESTS_LEFT_OUT || []].flat(),
      ...test,
    },
  };
}

/** Slow tests of pure computation. They have little to find in a browser, so one is enough. */
const PURE = [
  "packages/{event-pool,snake-level,tilemap}/**/!(*.browser).test.ts",
  "packages/{archive,vfs}/**/{faults,mutation}.test.ts",
];

function browserProject(browser: BrowserName): TestProjectInlineConfiguration {
  return project(`in ${browser}`, "", ["**/*.{node,e2e}.test.ts", ...(browser === "chromium" ? [] : PURE)], {
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      provider: browserProvider(browser),
      instances: [{ browser, name: browser }],
    },
  });
}

export default defineConfig({
  oxc: { target: "es2022" },
  plugins: [serveFolder("/demo", here("apps/demo/dist"))],
  resolve: {
    conditions: ["source", "module", "browser"],
    // An alias, since a dependency on a package that depends on all the others would be a cycle.
    alias: {
      "@cartouche/testing/node": here("tools/testing/src/node.ts"),
      "@cartouche/testing": here("tools/testing/src/index.ts"),
      "./pause.ts": here("tools/testing/src/short-pause.ts"),
    },
  },
  ssr: { resolve: { conditions: ["source", "node"] } },
  test: {
    globalSetup: here("tools/testing/src/global-setup.ts"),
    // Files share a worker and its modules, which saves starting one for each. A test undoes what it does to a global.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    browser: { connectTimeout: 180_000 },
    expect: { poll: { timeout: 30_000 } },
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      project("runtime", "", ["**/*.{browser,e2e}.test.ts"]),
      // These run Vite, which changes the process that it runs in.
      project("e2e", ".e2e", [], { testTimeout: 180_000, isolate: true }),
      browserProject("chromium"),
      browserProject("firefox"),
      browserProject("webkit"),
    ],
  },
});
