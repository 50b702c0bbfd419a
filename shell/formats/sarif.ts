// The result of `check` as SARIF 2.1.0, which code scanning shows beside the lines.
import { normalize, sep } from "node:path";
import type { Check, CheckFinding } from "../library/result-types.ts";

// In a message, brackets make a link and braces a placeholder.
const literal = (text: string): string => text.replace(/[\\[\]]/g, "\\$&").replace(/[{}]/g, "$&$&");

/** Code scanning wants a path from the repository's root, which is where the command runs. */
const uriOf = (file: string): string => normalize(file).split(sep).map(encodeURIComponent).join("/");

function locationsOf({ file, line }: CheckFinding): object[] {
  if (!file || file === "-") return [];
  return [{ physicalLocation: { artifactLocation: { uri: uriOf(file) }, region: { startLine: line ?? 1 } } }];
}

export function sarifOf({ services, rules, warnings }: Check, version: string): object {
  const results = services.flatMap(({ name, findings }) =>
    findings.map((finding) => ({
      ruleId: finding.rule,
      ruleIndex: rules.findIndex(({ id }) => id === finding.rule),
      level: finding.severity,
      message: {
        text:
          literal(`${name}: ${finding.message} ${finding.fix}`) + (finding.link ? ` [Timeline](${finding.link})` : ""),
      },
      locations: locationsOf(finding),
    })),
  );
  const unchecked = services.flatMap(({ name, unchecked }) =>
    unchecked.map(({ rule, reason }) => ({
      message: { text: literal(`${name}: ${reason}`) },
      associatedRule: { id: rule },
    })),
  );
  const notifications = [...unchecked, ...warnings.map((text) => ({ message: { text: literal(text) } }))];
  const driver = {
    name: "scalecalc",
    version,
    rules: rules.map(({ id, severity, title }) => ({
      id,
      shortDescription: { text: title },
      defaultConfiguration: { level: severity },
    })),
  };
  return {
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver },
        results,
        invocations: [{ executionSuccessful: true, toolExecutionNotifications: notifications }],
      },
    ],
  };
}
