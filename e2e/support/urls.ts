// The addresses of this run's servers. Ports are chosen at start-up, so call these inside a test.

/** A page of `curbcut serve`, in full, for tools that do not know Playwright's `baseURL`. */
export function servedUrl(page = ""): string {
  return below("CURBCUT_URL", page);
}

/** A page of the exported site, such as `sokoban/`, which a plain server has under a sub-path. */
export function exportedUrl(page = ""): string {
  return below("CURBCUT_EXPORT_URL", page);
}

/** The page of a binary in `curbcut-fixtures`. `query` starts with `?`. */
export function fixtureUrl(name: string, query = ""): string {
  return below("CURBCUT_FIXTURES_URL", `${name}/${query}`);
}

/** One of the npm package's examples, as Vite built it. */
export function exampleUrl(name: string, query = ""): string {
  return below("CURBCUT_EXAMPLES_URL", `${name}/${query}`);
}

/** A file of the npm package, such as `dist/retrofit.js`. */
export function packageUrl(file: string): string {
  return below("CURBCUT_PACKAGE_URL", file);
}

function below(variable: string, page: string): string {
  const base = process.env[variable];
  if (!base) throw new Error(`${variable} is not set yet: ask for addresses inside a test`);
  return base + page.replace(/^\//, "");
}
