// A plain file server, standing in for whichever host an exported site is put on.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";

const mediaTypes: Record<string, string> = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export interface StaticServer {
  /** Ends with the base path. */
  url: string;
  close(): void;
}

/** Sends a file in its own way, such as in parts. Answers whether it has taken the request. */
export type Sender = (address: string, body: Buffer, response: ServerResponse) => boolean;

/** Serves `folder` on a free loopback port, below `base`, which starts and ends with a slash. */
export async function serveFolder(
  folder: string,
  base: string,
  send?: Sender,
): Promise<StaticServer> {
  const server = createServer((request, response) => {
    read(folder, base, request.url ?? "/").then(
      ({ type, body }) => {
        response.writeHead(200, { "content-type": type });
        if (!send?.(request.url ?? "/", body, response)) response.end(body);
      },
      () => response.writeHead(404).end("Not found"),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}${base}`,
    close: () => server.close().closeAllConnections(),
  };
}

async function read(
  folder: string,
  base: string,
  target: string,
): Promise<{ type: string; body: Buffer }> {
  const address = decodeURIComponent(target.split("?")[0]).replace(/\/$/, "/index.html");
  const file = path.join(folder, address.slice(base.length));
  if (!address.startsWith(base) || !file.startsWith(path.join(folder, path.sep))) {
    throw new Error(`${address} is outside the site`);
  }
  const type = mediaTypes[path.extname(file)] ?? "application/octet-stream";
  return { type, body: await readFile(file) };
}
