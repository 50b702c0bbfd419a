import type { Node } from "web-tree-sitter";

/**
 * A literal, or a list that starts with its kind: `name`, `get` (a value and its keys or `splat`s), `list`, `object`,
 * `template`, `if`, `call` (operators too), or `other` (a construct that is not evaluated, and what it refers to).
 */
export type Expression = string | number | boolean | null | Expression[];

// With the blocks around it, an expression must stay under the engine's limit on nesting.
const deepestExpression = 36;
const tooDeep: Expression = ["other", "deep nesting"];
const operatorsByBinding = [["||"], ["&&"], ["==", "!="], ["<", "<=", ">", ">="], ["+", "-"], ["*", "/", "%"]];
const escapes: Record<string, string> = { n: "\n", r: "\r", t: "\t" };

export function partsOf(node: Node | undefined): Node[] {
  return node?.children.filter(({ type }) => type !== "comment") ?? [];
}

/** The terms and operators in a row. The grammar groups chained conditions from the left, where Terraform does not. */
function tokensOf(expression: Node): Node[] {
  const tokens: Node[] = [];
  for (const waiting = partsOf(expression).reverse(); waiting.length > 0; ) {
    const node = waiting.pop() as Node;
    if (/^(expression|conditional|(binary_|unary_)?operation)$/.test(node.type))
      waiting.push(...partsOf(node).reverse());
    else tokens.push(node);
  }
  return tokens;
}

function literalText(written: string, quoted: boolean): string {
  const text = written.replace(/([$%])\1\{/g, "$1{");
  if (!quoted) return text;
  return text.replace(/\\(u[\da-f]{4}|U000[\da-f]{5}|.)/gi, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (escapes[code] ?? code),
  );
}

class ExpressionReader {
  readonly #tokens: Node[];
  #depth: number;
  #next = 0;

  constructor(tokens: Node[], depth: number) {
    this.#tokens = tokens;
    this.#depth = depth;
  }

  whole(): Expression {
    return this.#deeper(() => {
      const condition = this.#operation(0);
      if (!this.#take("?")) return condition;
      const whenTrue = this.whole();
      this.#take(":");
      return ["if", condition, whenTrue, this.whole()];
    });
  }

  #deeper(read: () => Expression): Expression {
    if (this.#depth > deepestExpression) throw new RangeError();
    this.#depth++;
    const expression = read();
    this.#depth--;
    return expression;
  }

  #take(...types: string[]): Node | undefined {
    return types.includes(this.#tokens[this.#next]?.type ?? "") ? this.#tokens[this.#next++] : undefined;
  }

  #operation(binding: number): Expression {
    const operators = operatorsByBinding[binding];
    if (!operators) {
      const sign = this.#take("-", "!");
      return sign ? ["call", sign.type, this.#deeper(() => this.#operation(binding))] : this.#traversal();
    }
    let left = this.#operation(binding + 1);
    for (let operator = this.#take(...operators); operator; operator = this.#take(...operators))
      left = ["call", operator.type, left, this.#operation(binding + 1)];
    return left;
  }

  #traversal(): Expression {
    const grouped = this.#take("(");
    const base = grouped ? this.whole() : this.#term(this.#tokens[this.#next++] as Node);
    if (grouped) this.#take(")");
    const steps: Expression[] = [];
    for (let step = this.#take("get_attr", "index", "splat"); step; step = this.#take("get_attr", "index", "splat")) {
      // What follows [*] is part of it, wherever the grammar put it.
      const last = steps.at(-1);
      const inSplat = Array.isArray(last) && last[0] === "splat" && (step.type === "get_attr" || last.length === 1);
      (inSplat ? last : steps).push(this.#step(step));
    }
    return steps.length > 0 ? ["get", base, ...steps] : base;
  }

  #step(node: Node): Expression {
    const [first, name] = partsOf(node);
    if (node.type === "get_attr") return name?.text ?? "";
    if (node.type === "splat")
      return [
        "splat",
        ...partsOf(first)
          .filter(({ isNamed }) => isNamed)
          .map((step) => this.#step(step)),
      ];
    return first?.type === "legacy_index" ? Number(first.text.slice(1)) : (this.#inner(first)[0] ?? null);
  }

  #of(expression: Node): Expression {
    return new ExpressionReader(tokensOf(expression), this.#depth).whole();
  }

  #inner(node: Node | undefined): Expression[] {
    return partsOf(node)
      .filter(({ type }) => type === "expression")
      .map((each) => this.#of(each));
  }

  #other(construct: string, node: Node): Expression {
    const references = node
      .descendantsOfType("expression")
      .filter(({ text }) => /^(aws_\w+|module|local)\.[\w.*[\]-]+$/.test(text));
    return ["other", construct, ...references.map((each) => this.#of(each))];
  }

  // The grammar leaves spaces out of a template's nodes, so its text is cut from between them.
  #template(node: Node): Expression {
    const parts = node.children;
    if (parts.some(({ type }) => type === "template_directive")) return this.#other("%{ }", node);
    const quoted = node.type !== "heredoc_template";
    const { text, startIndex } = node;
    let from = quoted ? 1 : text.indexOf("\n") + 1;
    const pieces: Expression[] = [];
    for (const part of parts.filter(({ type }) => type === "template_interpolation")) {
      pieces.push(literalText(text.slice(from, part.startIndex - startIndex), quoted), ...this.#inner(part));
      from = part.endIndex - startIndex;
    }
    pieces.push(literalText(text.slice(from, quoted ? -1 : text.lastIndexOf("\n") + 1), quoted));
    const filled = pieces.filter((piece) => piece !== "");
    return filled.length > 1 ? ["template", ...filled] : (filled[0] ?? "");
  }

  #term(node: Node): Expression {
    const parts = partsOf(node);
    switch (node.type) {
      case "literal_value":
      case "collection_value":
      case "template_expr":
        return this.#term(parts[0] as Node);
      case "numeric_lit":
        return Number(node.text);
      case "bool_lit":
      case "null_lit":
        return JSON.parse(node.text);
      case "string_lit":
      case "quoted_template":
      case "heredoc_template":
        return this.#template(node);
      case "variable_expr":
        return ["name", node.text];
      case "tuple":
        return ["list", ...this.#inner(node)];
      case "object":
        return ["object", ...parts.filter(({ type }) => type === "object_elem").flatMap((entry) => this.#entry(entry))];
      case "function_call": {
        const given = parts.find(({ type }) => type === "function_arguments");
        const name = node.text.slice(0, node.text.indexOf("(")).trim();
        return partsOf(given).some(({ type }) => type === "ellipsis")
          ? this.#other(`${name}(…)`, node)
          : ["call", name, ...this.#inner(given)];
      }
      default:
        return this.#other(node.type.replace("_expr", ""), node);
    }
  }

  // A bare word is a key, and no reference.
  #entry(node: Node): Expression[] {
    const [key = null, value = null] = this.#inner(node);
    const written = partsOf(node)[0]?.text ?? "";
    return [Array.isArray(key) && key[0] === "name" && !written.startsWith("(") ? written : key, value];
  }
}

function isWithin(expression: Expression, depth: number): boolean {
  return !Array.isArray(expression) || (depth > 0 && expression.every((part) => isWithin(part, depth - 1)));
}

export function expressionOf(node: Node): Expression {
  try {
    const expression = new ExpressionReader(tokensOf(node), 0).whole();
    return isWithin(expression, deepestExpression) ? expression : tooDeep;
  } catch (error) {
    if (error instanceof RangeError) return tooDeep;
    throw error;
  }
}

/** A JSON value, as the expression that gives it. */
export function literalOf(value: unknown, depth = 0): Expression {
  if (typeof value !== "object" || value === null) return value as Expression;
  if (depth >= deepestExpression - 1) return tooDeep;
  const parts = Array.isArray(value) ? value : Object.entries(value).flat();
  return [Array.isArray(value) ? "list" : "object", ...parts.map((part) => literalOf(part, depth + 1))];
}
