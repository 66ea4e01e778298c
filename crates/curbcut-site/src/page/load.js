// Fetches a game's files, and makes a new instance of it.

export const root = new URL(document.querySelector("link[rel=home]").href);
const { version, pages } = document.documentElement.dataset;
const pageList = JSON.parse(pages);
/** Each folder's glue and compiled module. */
const modules = new Map();
/** How many loads have failed or were given up. */
let unfinished = 0;
let hasFallbacks = false;

/** The site's page at this address, if it has one. */
export function pageAt(address) {
  const path = address.origin + address.pathname.replace(/\/index\.html$/, "/");
  return pageList.find(({ folder }) => path === new URL(folder, root).href);
}

/** Has no `start` if the files are of another version than this document. */
export async function load(page, { guard, signal, progress, languagesFor }) {
  const { folder, data } = page;
  // A browser remembers that an import failed, and makes a request wait for an earlier one like it.
  const retry = unfinished ? `?retry=${unfinished}` : "";
  const address = (path) => new URL(path, root).href + retry;
  const get = async (path) => {
    const response = await fetch(address(path), { signal });
    if (!response.ok) throw new Error(`${response.status} from ${response.url}`);
    follow(response.clone(), progress).catch(() => {});
    return response;
  };
  unfinished++;
  const game = Promise.all([
    modules.get(folder) ??
      Promise.all([import(address(`${folder}game.js`)), get(`${folder}game.wasm`).then(compile)]),
    data && get(folder + data).then(decode),
    loadFallbacks(retry),
  ]);
  // A language file that hangs must not keep the game from starting.
  const patience = game.catch(() => {}).then(() => new Promise((end) => setTimeout(end, 3000)));
  const [[files, text], languages] = await Promise.all([game, languagesFor(page, get, patience)]);
  // One that was given up still counts, so that its address is not used again.
  if (!signal.aborted) unfinished--;
  modules.set(folder, files);
  return { start: await files[0].default(files[1], version, guard), data: text, languages };
}

/** Unlike `Response.text`, a `FileReader` heeds the byte-order mark of a file saved as UTF-16. */
async function decode(response) {
  const [reader, file] = [new FileReader(), new Blob([await drain(response)])];
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsText(file));
  return reader.result;
}

async function follow(response, progress) {
  const reader = response.body.getReader();
  do progress();
  while (!(await reader.read()).done);
}

/** A browser that has both of these has all else that the fallbacks stand in for. */
async function loadFallbacks(retry) {
  if (hasFallbacks || (CSS.supports("top:1cqh") && CSS.supports("selector(:has(a))"))) return;
  const { fallBackInPage } = await import(new URL(`old-browsers.js${retry}`, root).href);
  if (!hasFallbacks) fallBackInPage();
  hasFallbacks = true;
}

/** Replaces the browser's own cached copies, which may be what is out of date. */
export function forgetModules({ folder }) {
  const renew = (name) => fetch(new URL(folder + name, root), { cache: "reload" });
  return Promise.allSettled(["", "game.js", "game.wasm"].map((name) => renew(name).then(drain)));
}

function drain(response) {
  return response.arrayBuffer();
}

async function compile(response) {
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await drain(response));
}
