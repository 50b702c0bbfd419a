// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are Terraform's templates.
import { dice } from "./dice.ts";

/** What the expressions refer to. */
export const declarations = `
variable "names" {
  type    = list(string)
  default = ["web", "api", 3]
}
variable "sizes" {
  type    = map(number)
  default = { dev = "1", prod = 12.5 }
}
variable "zones" {
  type    = set(string)
  default = ["b", "a", "b"]
}
variable "apps" {
  type = map(object({ min = optional(number, 2), tag = optional(string), on = optional(bool, true) }))
  default = { web = { min = "4", extra = 1 }, api = { tag = 7, on = null } }
}
variable "none" {
  default = null
}
locals {
  rows  = [{ name = "a", size = 1 }, { name = "b", size = 20 }]
  mixed = [1, "two", true]
  notes = <<-END
    one \${1 + 1}
      %{ for name in var.names ~}
    \${name},%{ endfor }
    END
}
`;

// In a form, N stands for a number, S a string, B a boolean, L a list, M a map, and A any of them.
const forms = {
  N: `0 | 1 | 2 | 3 | 7 | -4 | 10 | 1.5 | 0.25 | 0.1 | 1e2 | var.sizes.prod | var.apps.web.min | var.apps["api"].min | local.rows.1.size
    | N + N | N - N | N * N | N / N | N % N | (N + N) * N | -(N) | (B ? N : N) | min(N, N) | max(N, N, N) | max(L...) | abs(N) | ceil(N) | floor(N)
    | signum(N) | pow(N, 2) | length(L) | length(M) | length(S) | sum(L) | index(L, A) | tonumber(S) | parseint(S, 16) | lookup(var.sizes, S, N)`,
  S: `"" | "a" | "web" | "prod" | "Web API" | " a-b " | "12" | "true" | "a,b,,c" | "x\\n" | "é" | "$\${a}" | var.names[0] | var.names[2] | local.notes
    | "\${A}" | "\${S}-\${N}" | "%{ if B }y%{ else }n%{ endif }" | "%{ for x in L ~} <\${x}> %{~ endfor }" | (B ? S : N) | lower(S) | upper(S) | title(S)
    | trim(S, " a") | trimspace(S) | trimprefix(S, S) | trimsuffix(S, S) | chomp(S) | strrev(S) | substr(S, N, N) | replace(S, "a", S) | indent(2, S)
    | replace(S, "/[^a-z]+/", "_") | replace(S, "/(\\\\w)(\\\\w*)/", "$2-$1") | regex("^[a-z]{2,}?|\\\\d+", S) | join(S, L) | format("%s-%d", S, N)
    | format("%03d%%%v", N, A) | format("%[2]s %[1]q", S, A) | tostring(A) | coalesce(S, A) | jsonencode(A) | basename(S) | dirname(S)`,
  B: `true | false | var.apps.api.on | !(B) | (B && B) | (B || B) | (A == A) | (A != A) | (N < N) | (N >= N) | (N > N == B) | (B ? B : B) | can(A)
    | contains(L, A) | alltrue(L) | anytrue([B, B]) | startswith(S, S) | endswith(S, S) | strcontains(S, S) | tobool(S) | can(regex("(?i)^w", S))`,
  L: `[] | var.names | var.zones | local.rows | local.mixed | [N, N] | [S, S, S] | [A, A] | [L, L] | local.rows[*].name | local.rows.*.size | (A)[*]
    | [for x in L : x] | [for i, x in L : "\${i}\${x}" if B] | [for k, v in M : k] | (B ? L : L) | concat(L, L) | flatten([L, A]) | distinct(L) | compact(L)
    | reverse(L) | sort(L) | slice(L, 0, N) | chunklist(L, 2) | coalescelist(L, L) | keys(M) | values(M) | range(N) | range(N, N, 2) | split(",", S) | tolist(L)
    | toset(L) | setunion(L, L) | setintersection(L, L) | setsubtract(L, L) | setproduct(L, L) | formatlist("%s!", L) | regexall("[a-c]", S) | matchkeys(L, L, L)`,
  M: `{} | var.sizes | var.apps | var.apps.api | { a = A } | { a = N, "b" = N } | { (S) = A, web : S } | { for x in L : x => N } | { for k, v in M : upper(k) => v }
    | { for x in local.rows : S => x.size... } | (B ? M : M) | merge(M, M) | merge(M, null, M) | zipmap(L, L) | tomap(M) | transpose({ a = L, b = ["a"] })
    | jsondecode(jsonencode(M)) | yamldecode("a: yes\\nb: [1, x]")`,
  A: "N | S | B | L | M | N | S | null | var.none | (L)[N] | (M)[S] | (M).a | element(L, N) | one(L) | lookup(M, S, A) | try(A, A) | (B ? A : A)",
};
const formsOf = Object.fromEntries(Object.entries(forms).map(([type, all]) => [type, all.split(/\s+\|\s+/)]));
const hole = /(?<![\w"[\\]|\\\\)[NSBLMA](?![\w"])|(?<=\[)[NSBLA](?=[,\]])/g;

/** Mostly well typed, so that most have a value, and now and then not, so that errors are compared too. */
export function randomExpressions(seed, count) {
  const roll = dice(seed);
  const expression = (type, depth) => {
    const all = formsOf[roll(0, 24) === 0 ? "A" : type];
    const leaves = all.filter((form) => form.search(hole) < 0 || form.length === 1);
    const choices = depth === 0 ? leaves : all;
    return choices[roll(0, choices.length - 1)].replace(hole, (inner) => expression(inner, Math.max(depth - 1, 0)));
  };
  return Array.from({ length: count }, () => expression("NSBLMA"[roll(0, 5)], roll(1, 3)));
}
