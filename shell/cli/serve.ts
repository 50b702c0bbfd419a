import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { InputError } from "../library/input-error.ts";
import { readArguments, refuseExtra } from "./arguments.ts";

const loopback = "127.0.0.1";
const defaultPort = 8080;
export const defaultBase = `http://${loopback}:${defaultPort}/`;

/** Resolves with the line to print once the page is being served. */
export function serve(args: string[]): Promise<string> {
  const { own, positionals } = readArguments(args, { port: "string" });
  refuseExtra(positionals);
  const port = Number(own.get("port") ?? defaultPort);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new InputError("--port", "It must be a whole number from 0 (any free port) to 65535.");
  }
  const serveFile = sirv(fileURLToPath(new URL("site", import.meta.url)), { dev: true, etag: true });
  const server = createServer((request, response) => {
    // A server may ignore a range. The page needs none, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    serveFile(request, response);
  });
  return new Promise((resolve, reject) => {
    server.once("error", (error) => reject(new InputError("--port", `Cannot listen on ${port}: ${error.message}`)));
    server.listen(port, loopback, () => {
      resolve(`Serving scalecalc at http://${loopback}:${(server.address() as AddressInfo).port}/\n`);
    });
  });
}
