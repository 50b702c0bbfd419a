import { type CollectionTag, parse, type ScalarTag } from "yaml";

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

/** Undefined if the text is something else. Notes may look like YAML, so only a template's fault is one. */
export function yamlIn(text: string): { values: unknown[] } | { fault: string } | undefined {
  const head = text.slice(0, 1_000_000);
  if (!/^[A-Za-z]+:[ \t\r]*(#.*)?\n([ \t\r]*(#.*)?\n)*( +|- | +- )["']?\w+["']?:|^- \w+: .*\r?\n {2}\w+:/m.test(head))
    return undefined;
  try {
    const options = { customTags: shortForms, logLevel: "error", uniqueKeys: false, merge: true } as const;
    return { values: [parse(text.replace(/^(```|\$ ).*$/gm, ""), options)] };
  } catch (error) {
    return /^Resources:/m.test(head) ? { fault: `YAML: ${(error as Error).message.split(/:?\n/)[0]}` } : undefined;
  }
}
