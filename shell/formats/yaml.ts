import { type CollectionTag, parse, type ScalarTag, type Tags } from "yaml";

// CloudFormation's short forms: `!Ref a` is `{"Ref": "a"}`, and `!Sub a` is `{"Fn::Sub": "a"}`.
const functions =
  "Ref Condition And Base64 Cidr Equals FindInMap GetAtt GetAZs If ImportValue Join Not Or Select Split Sub Transform";
const shortForms = functions.split(" ").flatMap((name): (ScalarTag | CollectionTag)[] => {
  const [tag, key] = [`!${name}`, name === "Ref" || name === "Condition" ? name : `Fn::${name}`];
  const resolve = (value: { toJSON(): unknown }): object => ({ [key]: value.toJSON() });
  return [
    { tag, resolve: (value: string) => ({ [key]: value }) },
    { tag, collection: "seq", resolve },
    { tag, collection: "map", resolve },
  ];
});

/** YAML 1.1 would also make dates, and numbers of 12:30, which CloudFormation keeps as text. */
function withShortForms(tags: Tags): Tags {
  const isTime = (tag: Tags[number]): boolean =>
    typeof tag === "object" && (tag.format === "TIME" || tag.tag.endsWith(":timestamp"));
  return [...tags.filter((tag) => !isTime(tag)), ...shortForms];
}

/** As JSON, or empty if it is not YAML. Terraform reads version 1.1, in which `yes` is true. */
export function yamlAsJson(text: string): string {
  try {
    return JSON.stringify(parse(text, { version: "1.1", customTags: withShortForms, logLevel: "error" }));
  } catch {
    return "";
  }
}

/** Undefined if the text is something else. Notes may look like YAML, so only a template's fault is one. */
export function yamlIn(text: string): { values: unknown[] } | { fault: string } | undefined {
  const head = text.slice(0, 1_000_000);
  if (!/^[A-Za-z]+:[ \t\r]*(#.*)?\n([ \t\r]*(#.*)?\n)*( +|- | +- )["']?\w+["']?:|^- \w+: .*\r?\n {2}\w+:/m.test(head))
    return undefined;
  const isTemplate = /^Resources:/m.test(head);
  try {
    // CloudFormation reads version 1.1 too.
    const version = isTemplate ? "1.1" : "1.2";
    const options = { version, customTags: withShortForms, logLevel: "error", uniqueKeys: false, merge: true } as const;
    return { values: [parse(text.replace(/^(```|\$ ).*$/gm, ""), options)] };
  } catch (error) {
    return isTemplate ? { fault: `YAML: ${(error as Error).message.split(/:?\n/)[0]}` } : undefined;
  }
}
