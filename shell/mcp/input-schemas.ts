// The JSON Schema of what the engine itself describes: the questions and the scenario.
import { describedFlags } from "../cli/estimate.ts";
import type { Connection } from "../library/connection.ts";

export interface ObjectSchema {
  properties: Record<string, object>;
  required?: string[];
  $defs?: Record<string, ObjectSchema>;
}

/** What a tool is asked about, which the engine judges: a question's settings, or a scenario. */
export interface Subject extends ObjectSchema {
  /** Of a question, whose faults the engine names by their flags. */
  keysByFlag?: Map<string, string>;
}

/** An assistant pays for each byte, and these two keywords tell it nothing. */
function schemaOf(engine: Connection, forTypes: boolean): Required<ObjectSchema> {
  const json = JSON.stringify(engine.ask("schema", { forTypes }));
  return JSON.parse(json, (key, value) => (key === "tsType" || key === "pattern" ? undefined : value));
}

/** The engine lists flags and keys apart, and gives both the label of their field. */
function keysByFlagIn(engine: Connection, questions: ObjectSchema[]): Map<string, string> {
  const fields = questions.flatMap(({ properties }) => Object.entries(properties));
  const keysByLabel = new Map(fields.map(([key, schema]) => [(schema as { description?: string }).description, key]));
  const flags = Object.values(describedFlags(engine)).flat();
  return new Map(
    flags.flatMap(({ flag, label }) => (keysByLabel.has(label) ? [[flag, keysByLabel.get(label) as string]] : [])),
  );
}

/** One object with the keys of all those questions, because many clients refuse a union as a tool's input. */
export function questionSchema(engine: Connection, names: string[]): Subject {
  const { $defs } = schemaOf(engine, true);
  const questions = names.map((name) => $defs[name] as ObjectSchema);
  const keys = [...new Set(questions.flatMap(({ properties }) => Object.keys(properties)))];
  const schemaOfKey = (key: string): object => {
    const forms = questions.flatMap(({ properties }) => properties[key] ?? []);
    const anyOf = [...new Map(forms.map((form) => [JSON.stringify(form), form])).values()];
    return anyOf.length > 1 ? { anyOf } : (anyOf[0] as object);
  };
  return {
    properties: Object.fromEntries(keys.map((key) => [key, schemaOfKey(key)])),
    required: keys.filter((key) => questions.every(({ required }) => required?.includes(key))),
    keysByFlag: keysByFlagIn(engine, questions),
  };
}

export function scenarioDefinitions(engine: Connection): Record<string, ObjectSchema> {
  return schemaOf(engine, false).$defs;
}
