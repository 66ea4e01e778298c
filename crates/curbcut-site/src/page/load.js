// Fetches a game's files, and makes a new instance of it.

export const root = new URL(document.querySelector("link[rel=home]").href);
const { version, pages } = document.documentElement.dataset;
const pageList = JSON.parse(pages);
/** Each folder's glue and compiled module. */
const modules = new Map();
let failures = 0;

/** The site's page at this address, if it has one. */
export function pageAt(address) {
  const path = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return pageList.find(({ folder }) => path === new URL(folder, root).href);
}

/** Has no `start` if the files are of another version than this document. */
export async function load({ folder, data }, guard) {
  const address = (name) => new URL(folder + name, root).href;
  // A browser remembers that an import failed, for as long as the document lasts.
  const glue = address(failures ? `game.js?retry=${failures}` : "game.js");
  try {
    const [files, text] = await Promise.all([
      modules.get(folder) ?? Promise.all([import(glue), get(address("game.wasm")).then(compile)]),
      data && get(address(data)).then((response) => response.text()),
    ]);
    modules.set(folder, files);
    return { start: await files[0].default(files[1], version, guard), data: text };
  } catch (error) {
    failures++;
    throw error;
  }
}

/** Replaces the browser's own cached copies, which may be what is out of date. */
export function forgetModules({ folder }) {
  const renew = (name) => fetch(new URL(folder + name, root), { cache: "reload" });
  return Promise.allSettled(["", "game.js", "game.wasm"].map((name) => renew(name).then(drain)));
}

function drain(response) {
  return response.arrayBuffer();
}

async function get(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${response.status} from ${address}`);
  return response;
}

async function compile(response) {
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await drain(response));
}
