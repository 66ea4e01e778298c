// Drives WebKitGTK by classic WebDriver, on a display of its own.

import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import type { Readable } from "node:stream";
import { expect, test } from "@playwright/test";
import type { PlainTab } from "../models/plain-tab.ts";
import { onPath } from "./chromium.ts";

const enter = "\uE006";

/** Runs `task` in the browser of Debian's `webkit2gtk-driver`. */
export async function inWebKit(task: (tab: PlainTab) => Promise<void>): Promise<void> {
  const isInstalled = onPath("WebKitWebDriver") && onPath("Xvfb");
  test.skip(!isInstalled && !process.env.CI, "WebKitWebDriver or Xvfb is not on PATH");
  const display = spawn("Xvfb", ["-displayfd", "3", "-screen", "0", "1280x800x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const site = { origin: "", script: "" };
  const proxy = await listen(
    createServer((request, response) => {
      void fetch(site.origin + request.url).then(
        async (answer) => {
          const type = answer.headers.get("content-type") ?? "text/plain";
          response.writeHead(answer.status, { "content-type": type });
          // This protocol cannot run a script first, so the page is made to.
          if (!type.startsWith("text/html"))
            return response.end(Buffer.from(await answer.arrayBuffer()));
          return response.end(
            (await answer.text()).replace(
              "<script",
              () => `<script>${site.script}</script><script`,
            ),
          );
        },
        () => response.destroy(),
      );
    }),
  );
  let driver: ChildProcess | undefined;
  try {
    const [number] = await once(display.stdio[3] as Readable, "data");
    const port = await freePort();
    const env = {
      ...process.env,
      DISPLAY: `:${String(number).trim()}`,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      NO_AT_BRIDGE: "1",
      no_proxy: "127.0.0.1",
    };
    driver = spawn("WebKitWebDriver", [`--port=${port}`], { env, stdio: "ignore", detached: true });
    const base = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${base}/status`)).toPass();
    const { sessionId } = (await post(`${base}/session`, { capabilities: {} })) as {
      sessionId: string;
    };
    const send = (command: string, body: object): Promise<unknown> =>
      post(`${base}/session/${sessionId}/${command}`, body);
    const key = async (type: string): Promise<void> => {
      await send("actions", {
        actions: [{ type: "key", id: "keys", actions: [{ type, value: enter }] }],
      });
    };
    await task({
      runFirst: async (script) => void (site.script += script),
      async open(address) {
        site.origin = new URL(address).origin;
        await send("url", {
          url: address.replace(site.origin, `http://127.0.0.1:${portOf(proxy)}`),
        });
      },
      read: (expression) => send("execute/sync", { script: `return ${expression}`, args: [] }),
      enterDown: () => key("keyDown"),
      enterUp: () => key("keyUp"),
    });
  } finally {
    // The whole group, since the browser is the driver's child.
    if (driver?.pid) process.kill(-driver.pid);
    display.kill();
    proxy.close().closeAllConnections();
  }
}

async function post(address: string, body: object): Promise<unknown> {
  const answer = await fetch(address, { method: "POST", body: JSON.stringify(body) });
  const { value } = (await answer.json()) as { value: unknown };
  if (!answer.ok) throw new Error(`WebKit refused ${address}: ${JSON.stringify(value)}`);
  return value;
}

async function listen(server: Server): Promise<Server> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

function portOf(server: Server): number {
  return (server.address() as AddressInfo).port;
}

async function freePort(): Promise<number> {
  const server = await listen(createServer());
  const port = portOf(server);
  await once(server.close(), "close");
  return port;
}
