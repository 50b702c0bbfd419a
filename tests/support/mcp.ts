import { resolve } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { cliPath } from "./product.ts";

/** Starts `scalecalc mcp` in a folder, and connects the SDK's own client to it. */
export async function startTools(cwd, command = [process.execPath, resolve(cliPath)], env = {}) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command: command[0], args: [...command.slice(1), "mcp"], cwd, env }));
  const call = async (name, input) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { text: content[0].text, isError };
  };
  return { client, call };
}
