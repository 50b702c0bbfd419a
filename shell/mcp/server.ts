import { type CallToolResult, fromJsonSchema, type jsonSchemaValidator, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import packageJson from "../../package.json" with { type: "json" };
import { configurationPath, withDefaults } from "../cli/configuration.ts";
import { confineReadingTo, mayRead } from "../cli/confinement.ts";
import { failureOf } from "../cli/failure.ts";
import { type Connection, connect } from "../library/connection.ts";
import { abridged } from "./abridge.ts";
import { argumentsOf, type Input, withKeyNamed } from "./tool-arguments.ts";
import { type Tool, toolsOf } from "./tools.ts";

const instructions =
  "These tools model AWS auto scaling of ECS services and EC2 groups, and never call AWS. Pass on an answer's ranges " +
  "and cautions with its figures. A path starts from the server's folder and must stay within it. A duration is " +
  'seconds, or text such as "3m". Where an answer names a flag, use the key of that name; --set is values.';

const annotations = { readOnlyHint: true, destructiveHint: false, idempotentHint: true, openWorldHint: false };

/** The SDK would judge the input first, and its words for a bad one are less use than the engine's. */
const judgedByTheTool: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

function inputSchemaOf({ options, subject }: Tool): object {
  return {
    type: "object",
    properties: { ...subject?.properties, ...options.properties },
    required: [...(subject?.required ?? []), ...(options.required ?? [])],
    additionalProperties: false,
    $defs: subject?.$defs,
  };
}

function unreadConfigurationNote(): string {
  const path = configurationPath();
  return path === undefined || mayRead(path)
    ? ""
    : "\n\n> The team's .scalecalc.yml is outside the server's folder. It was not read, so its defaults and limits do not apply.";
}

async function resultOf(tool: Tool, input: Input): Promise<CallToolResult> {
  try {
    // An engine's memory never shrinks, and one that has aborted is of no more use, so each call has its own.
    const engine = await connect();
    const markdown = await tool.command(engine, withDefaults(engine, argumentsOf(input, tool)));
    return { content: [{ type: "text", text: abridged(`${markdown}${unreadConfigurationNote()}`) }] };
  } catch (error) {
    return { content: [{ type: "text", text: withKeyNamed(failureOf(error), tool).message }], isError: true };
  }
}

/** Serves until standard input ends. */
export function serveTools(engine: Connection): void {
  confineReadingTo(process.cwd());
  const tools = Object.entries(toolsOf(engine));
  serveStdio(() => {
    const server = new McpServer({ name: packageJson.name, version: packageJson.version }, { instructions });
    for (const [name, tool] of tools) {
      const inputSchema = fromJsonSchema<Input>(inputSchemaOf(tool), judgedByTheTool);
      server.registerTool(name, { description: tool.description, inputSchema, annotations }, (input) =>
        resultOf(tool, input),
      );
    }
    return server;
  });
}
