// `curbcut dev`. The page follows real builds, so these tests run on the real clock.

import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { expect as promptly, test as base } from "@playwright/test";
import { Author, patience } from "../models/author.ts";
import { Game } from "../models/game.ts";
import { audit } from "../support/audit.ts";
import { servedUrl } from "../support/urls.ts";

const expect = promptly.configure(patience);
const rules = "src/lib.rs";

const test = base.extend<{ author: Author }>({
  author: async ({ browserName }, use) => {
    const author = await Author.startGame(`dev-${browserName}`);
    await use(author);
    await author.tidyUp();
  },
});

// One at a time, since they would only wait for each other's cargo.
test.describe.configure({ mode: "default", ...patience });

test("a compile error is shown, and the server carries on", async ({ page, author }) => {
  const game = new Game(page);
  const failure = page.getByRole("alertdialog", { name: "The build failed" });
  await author.edit(rules, "pub mod rules;", "pub mod rulez;");
  const url = await author.dev();

  await test.step("in the very first build", async () => {
    await game.remember({ scheme: "direct" });
    await page.goto(url);
    await expect(failure).toContainText("file not found for module `rulez`");
    await author.edit(rules, "rulez", "rules");
    await expect(game.item("move:1:right")).toBeVisible();
    await game.activate("move:1:right");
  });

  const mistake = 'compile_error!("<b>bold</b>"); pub mod rules;';
  await test.step("over a game that works, as text", async () => {
    await author.edit(rules, "pub mod rules;", mistake);
    await expect(failure).toContainText("error: <b>bold</b>");
    await expect.poll(() => author.terminal).toContain("error: <b>bold</b>");
    await page.reload();
    await expect(failure).toContainText("src/lib.rs");
    await audit(page, "the error");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect(failure).toBeHidden();
    await expect(game.status).toHaveText("1 of 3 at the flag");
  });

  await test.step("the fix reloads the page, with its progress and panic messages", async () => {
    await author.edit("languages/en.ftl", "at the flag", "safely home");
    await author.edit(rules, "self.stones.make(chosen);", 'assert!(chosen.to > 9, "too near");');
    await author.edit(rules, mistake, "pub mod rules;");
    await expect(game.status).toHaveText("1 of 3 safely home");
    const told = page.waitForEvent("console", (message) => message.text().includes("too near"));
    await game.activate("move:2:middle");
    expect((await told).text()).toContain("src/lib.rs");
  });

  await test.step("a new asset is served", async () => {
    await author.write("assets/tide.txt", "high");
    await expect.poll(async () => (await fetch(`${url}assets/tide.txt`)).text()).toBe("high");
  });
});

test.describe("where a built site was stored for offline play", () => {
  test.use({ serviceWorkers: "allow" });

  test("the page comes from the server all the same", async ({ page, author }) => {
    let behind = servedUrl();
    const sockets: Socket[] = [];
    const door = createServer((socket) => {
      const onward = connect(Number(new URL(behind).port), "127.0.0.1");
      for (const each of [socket, onward]) sockets.push(each.on("error", () => each.destroy()));
      socket.pipe(onward).pipe(socket);
    });
    const hangUp = () => sockets.forEach((socket) => socket.destroy());
    await page.goto(`http://127.0.0.1:${await listen(door)}/`);
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

    await author.edit("Cargo.toml", "title =", "titel =");
    behind = await author.dev();
    hangUp();
    await page.reload({ waitUntil: "commit" });
    await expect(page.getByRole("alertdialog")).toContainText("there is no key `titel`");
    hangUp();
    door.close();
  });
});

test("Ctrl+C in the middle of a build stops all that the build started", async ({ author }) => {
  const listener = createServer();
  const called = once(listener, "connection");
  // It lasts for as long as its connection does.
  await author.write(
    "build.rs",
    `fn main() {
      let line = std::net::TcpStream::connect("127.0.0.1:${await listen(listener)}").unwrap();
      let _ = line.peek(&mut [0]);
    }`,
  );
  await author.dev();
  const [line] = (await called) as [Socket];
  line.resume();
  await author.pressControlC();
  await expect.poll(() => line.closed).toBe(true);
  listener.close();
});

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}
