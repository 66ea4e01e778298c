import type { HostPage } from "../models/host-page.ts";
import { audit } from "../support/audit.ts";
import { expect, oneSwitch, test } from "../support/host-test.ts";

const direct = "?scheme=direct";
/** `view` is the game's screen, `acts` what it has been told, and `begin` starts it. */
const toy = `
  window.acts = [];
  window.view = { id: "room", title: "Room", items: [{ id: "bell", label: "Bell" }, { id: "door", label: "Door" }] };
  window.answer = () => ({ sound: "win", say: "Done" });
  window.begin = async (options) => void (window.running = await Curbcut.start({
    about: { id: "toy", title: "Toy" },
    screen: () => view,
    act: (action) => (acts.push(action.id), answer(action)),
  }, options));`;

async function openToy(host: HostPage, query: string, body = ""): Promise<void> {
  await host.compose({
    query,
    body: `${body}<script src="../curbcut.js"></script><script>${toy}</script>`,
  });
}

const strict = {
  "content-security-policy":
    "default-src 'none'; img-src data:; script-src 'self' 'wasm-unsafe-eval'",
};
const loadings = {
  module: [
    '<script type="module" src="game.js"></script>',
    'import * as Curbcut from "../../src/index.js";',
  ],
  classic: ['<script src="../curbcut.js"></script><script src="game.js"></script>', ""],
};

for (const [name, [body, lead]] of Object.entries(loadings)) {
  test(`a ${name} script plays under a policy that allows only WebAssembly`, async ({
    host,
    user,
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      addEventListener("securitypolicyviolation", (event) =>
        console.error(event.violatedDirective),
      );
      AudioBufferSourceNode.prototype.start = function () {
        document.title = `${this.buffer!.duration > 0}`;
      };
    });
    await host.compose({
      query: oneSwitch,
      body,
      headers: strict,
      scripts: { "game.js": `${lead}${toy}begin();` },
    });
    await host.expectShell();
    await user.choose("door");
    await expect(game.caption).toHaveText("Done");
    await expect(game.item("bell")).toHaveCSS("background-color", "rgb(45, 51, 75)");
    await expect(page).toHaveTitle("true");
  });
}

test("it keeps to its mount, leaves the page its keys, and goes without a trace", async ({
  host,
  game,
  page,
}) => {
  const article =
    '<input id="name"><div id="here" style="width:420px;height:500px"></div><p style="height:200vh">Words</p>';
  await openToy(host, direct, `<style>button { background: red }</style>${article}`);
  const browser = await page.context().newCDPSession(page);
  const trace = async (): Promise<unknown> => {
    const listeners = ["window", "document"].map(async (expression) => {
      const { result } = await browser.send("Runtime.evaluate", { expression });
      const all = await browser.send("DOMDebugger.getEventListeners", {
        objectId: result.objectId!,
      });
      return all.listeners.map((listener) => listener.type).sort();
    });
    const state =
      "[document.documentElement.outerHTML, document.adoptedStyleSheets.length, Object.keys(window).length]";
    return [await Promise.all(listeners), await host.read(state)];
  };
  // Playwright adds listeners of its own, the first time.
  await page.locator("#name").click();
  await page.locator("#name").dispatchEvent("click");
  await host.read("window.running = undefined, document.activeElement.blur()");
  const before = await trace();

  await host.read("begin({ mount: '#here' })");
  expect(await host.shell.boundingBox()).toEqual(await page.locator("#here").boundingBox());
  await expect(game.item("door")).toHaveCSS("background-color", "rgb(45, 51, 75)");
  await game.press("ArrowDown", "Enter");
  await page.locator("#name").click();
  await page.keyboard.type("p z");
  await expect(page.locator("#name")).toHaveValue("p z");
  expect(await host.read("acts")).toEqual(["door"]);

  await host.read("running.stop()");
  await game.wait(5000);
  expect(await trace()).toEqual(before);
  await host.read("begin({ mount: '#here' })");
  await game.activate("bell");
  expect(await host.read("acts")).toEqual(["door", "bell"]);
});

test("a mistake is thrown, and the screen before it stays", async ({ host, game, errors }) => {
  await openToy(host, direct);
  await expect(host.read("begin({ mount: '#nowhere' })")).rejects.toThrow('mount is "#nowhere"');
  await expect(host.read("view.items[0].icon = 'bel', begin()")).rejects.toThrow(
    'items[0].icon cannot be "bel"',
  );
  await expect(host.shell).toHaveCount(0);

  await host.read("delete view.items[0].icon, begin()");
  await expect(host.read("view.titel = '', running.refresh()")).rejects.toThrow(
    "titel is not a field; did you mean title?",
  );
  await expect(
    host.read("view = { id: 'a', title: 'A', adopt: 'a' }, running.refresh()"),
  ).rejects.toThrow("needs the option markup");
  await host.read("void (answer = () => null.x)");
  await game.activate("bell");
  await expect(game.item("door")).toBeVisible();
  await expect.poll(() => errors.length).toBe(1);
  expect(errors.pop()).toContain("act() threw TypeError");
});

test("an answer may come later, and words with markup stay text", async ({ host, game }) => {
  await openToy(host, direct);
  await host.read("view.title = view.items[0].label = '<i>x</i>', begin()");
  await host.read(
    "void (answer = () => new Promise((done) => setTimeout(done, 500, '<b>Late</b>')))",
  );
  await game.activate("bell");
  await game.wait(600);
  await expect(game.caption).toHaveText("<b>Late</b>");
  await expect(game.item("bell")).toHaveText("<i>x</i>");
  await expect(game.heading).toHaveText("<i>x</i>");
});

test.describe("adopted elements", () => {
  const markup = `<main id="app"><h1>Room</h1><a id="home" href="#home" aria-current="page">Home</a>
    <div id="rug" onclick="acts.push('clicked')">Rug</div><button id="burn" onclick="acts.push('burnt')">Burn</button>
    <label><input id="loud" type="checkbox">Loud</label></main>`;
  const items = `view.items = [{ id: "home", label: "Home", element: "#home" }, { id: "rug", label: "Rug", element: rug },
    { id: "burn", label: "Burn", element: "#burn", confirm: "Burn it?" }], view.adopt = "input"`;

  test("are clicked once, after any question, and are given back as they were", async ({
    host,
    game,
    user,
    page,
  }) => {
    await openToy(host, oneSwitch, markup);
    const before = await host.read("document.documentElement.outerHTML");
    await host.read(`${items}, begin({ markup: app })`);
    await game.expectHighlight("home");
    expect(await host.halo.boundingBox()).toEqual(await page.locator("#home").boundingBox());
    await user.choose("rug", "#loud");
    await expect(page.locator("#home")).toHaveAttribute("aria-current", "page");
    await expect(page.locator("#loud")).toBeChecked();
    await page.locator("#loud").click();
    await expect(page.locator("#loud")).not.toBeChecked();
    await page.locator("#burn").click();
    expect(await host.read("acts.splice(0)")).toEqual(["clicked", "rug", "#loud", "#loud"]);
    await game.activate("continue");
    expect(await host.read("acts")).toEqual(["burnt", "burn"]);

    await host.read("running.stop()");
    expect(await host.read("document.documentElement.outerHTML")).toBe(before);
  });

  test("keep the highlight through a remount, and pass axe", async ({ host, game, page }) => {
    await openToy(host, direct, markup);
    await host.read(`${items}, begin({ markup: app })`);
    await page.locator("#burn").focus();
    await host.read(
      "burn.replaceWith(Object.assign(document.createElement('button'), { id: 'burn', textContent: 'Burn' }))",
    );
    await game.wait();
    await game.expectHighlight("burn");
    await page.clock.resume();
    await audit(page, "a page with its own markup");
  });
});

test("a double click on the page's own button does not act on the screen that it opens", async ({
  host,
  game,
  page,
}) => {
  await openToy(host, direct, '<div id="app"><button id="on">Go on</button></div>');
  await page.evaluate(`
    let clicks = 0;
    document.querySelector("#on").onclick = () => (document.title = ++clicks);
    answer = () => void (view = { ...view, id: "room" + clicks });
    view = { id: "room", title: "Room", adopt: "button" };
    begin({ markup: "#app" })`);
  await host.expectShell();
  await page.locator("#on").dblclick();
  await expect(page).toHaveTitle("1");
  await game.wait(400);
  await page.locator("#on").click();
  await expect(page).toHaveTitle("2");
});

test("a theme that sets only the background gets text that can be read on it", async ({
  host,
  page,
}) => {
  await openToy(host, direct, "<style>.curbcut { --cc-background: white }</style>");
  await host.read("begin()");
  await expect(page.locator("[data-curbcut]")).toHaveCSS("color", "rgb(25, 25, 25)");
});
