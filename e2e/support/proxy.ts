// A reverse proxy that puts servers under paths of one origin, as nginx does with `location /melon/`.

import { once } from "node:events";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";

/** `servers` has each one's address by the name of its folder. */
export async function proxy(servers: Record<string, string>): Promise<{ url: string } & Disposable> {
  const front = createServer((asked, reply) => {
    const [, folder, ...rest] = (asked.url ?? "").split("/");
    if (!servers[folder]) return void reply.writeHead(404).end();
    const onward = request(servers[folder] + rest.join("/"), { method: asked.method, headers: asked.headers });
    onward.on("response", (answer) => answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)));
    asked.pipe(onward.on("error", () => reply.destroy()));
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(front.address() as AddressInfo).port}/`;
  return { url, [Symbol.dispose]: () => front.close().closeAllConnections() };
}
