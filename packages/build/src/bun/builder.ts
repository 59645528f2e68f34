/** The part of Bun's `BuildConfig` that the plugin reads. The dev server gives next to nothing. */
export interface BuildConfig {
  readonly entrypoints?: readonly string[];
  readonly outdir?: string;
  readonly publicPath?: string;
  readonly format?: string;
  readonly target?: string;
  readonly compile?: unknown;
}

/** The part of Bun's `PluginBuilder` that the plugin uses. Bun's own types would change the globals of all packages. */
export interface Builder {
  /** The runtime's plugins have none. */
  readonly config?: BuildConfig;
  onResolve(constraints: { filter: RegExp }, callback: () => { path: string; namespace: string }): unknown;
  onLoad(
    constraints: { filter: RegExp; namespace: string },
    callback: () => Promise<{ contents: string; loader: "js" }>,
  ): unknown;
  onEnd(callback: (result: { success: boolean; outputs: readonly { path: string }[] }) => Promise<void>): unknown;
}
