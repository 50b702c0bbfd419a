import { writeFile } from "node:fs/promises";
import { createGenerator } from "ts-json-schema-generator";

/** Turns the library's options, with their comments, into JSON Schema for the tools. They need its generated types. */
export async function buildOptionSchemas(): Promise<void> {
  const generator = createGenerator({
    path: "shell/mcp/tool-options.ts",
    expose: "none",
    topRef: false,
    skipTypeCheck: true,
  });
  const { properties } = generator.createSchema("ToolOptions");
  await writeFile("shell/mcp/option-schemas.json", JSON.stringify(properties));
}
