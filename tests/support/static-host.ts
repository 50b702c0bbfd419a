import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** Serves a folder under a sub-path and nothing outside it, with ten minutes of caching, as GitHub Pages does. */
export async function startHost(folder) {
  const prefix = "/team/scalecalc";
  const files = sirv(folder, {
    dev: true,
    setHeaders: (response) => response.setHeader("Cache-Control", "max-age=600"),
  });
  const server = createServer((request, response) => {
    if (host.stalled) return;
    if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length);
    files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = {
    address: `http://127.0.0.1:${server.address().port}${prefix}/`,
    stalled: false,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}
