// The root's `prepare` script, which makes `npm install git+…` work. It is JavaScript because npm runs it on plain Node.
// Each package goes to dist/<folder>. The root's `file:` dependencies point there, so npm links the packages into the
// user's node_modules under their own names, where they also find each other.
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { bundleScripts } from "../../../packages/assets/bundle-scripts.js";
import { bundleSiteScript } from "../../../packages/build/bundle-site-script.js";

// In the workspace, turbo builds.
if (process.env.npm_config_user_agent?.startsWith("pnpm")) process.exit(0);

const packages = readdirSync("packages").map((id) => ({
  id,
  manifest: JSON.parse(readFileSync(`packages/${id}/package.json`, "utf8")),
}));

// One program for all, since the user is waiting. It is unchecked, since the engines' types are not installed.
const paths = packages.flatMap(({ id, manifest: { name } }) => [
  [name, [`../packages/${id}/src/index.ts`]],
  [`${name}/*`, [`../packages/${id}/src/*/index.ts`]],
]);
const config = {
  extends: "../tsconfig.build.json",
  compilerOptions: { noCheck: true, rootDir: "../packages", outDir: ".", paths: Object.fromEntries(paths) },
  include: ["../packages/*/src"],
  exclude: ["../**/*.test.ts", "../**/*.test-d.ts", "../packages/**/testing"],
};
rmSync("dist", { recursive: true, force: true });
mkdirSync("dist");
writeFileSync("dist/tsconfig.json", JSON.stringify(config));
execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "dist"], { stdio: "inherit" });

for (const { id, manifest } of packages) {
  const { name, version, description, license, type, sideEffects, publishConfig } = manifest;
  const { exports, imports } = publishConfig;
  const installed = { name, version, description, license, type, sideEffects, exports, imports };
  writeFileSync(`dist/${id}/package.json`, JSON.stringify(installed, null, 2));
  cpSync(`packages/${id}/README.md`, `dist/${id}/README.md`);
  renameSync(`dist/${id}/src`, `dist/${id}/dist`);
}
await bundleScripts("dist/assets/dist", "dist/tsconfig.json");
await bundleSiteScript("dist/build/dist", "dist/tsconfig.json");
rmSync("dist/tsconfig.json");
cpSync("packages/cli/bin", "dist/cli/bin", { recursive: true });
