declare const require: (path: string) => object;

/** Loads a team's module from the TypeScript root, or else from the folder that holds Jib's Camera folder. */
export function loadModeModule(path: string): object {
  try {
    return require(path);
  } catch (error) {
    // A module that was found, and failed, keeps its own error.
    const missing = `can not find ${path.replace(/\\/g, "/")} in `;
    if (!(error instanceof Error && error.message.startsWith(missing))) throw error;
    return require(`../../${path}`);
  }
}
