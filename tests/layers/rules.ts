import { posix } from "node:path";

/** A folder of the engine may include itself and those before it. */
const engineOrder =
  "words base aws scenario report simulation files change estimate diagnose timeline tune replay api".split(" ");
const webFolders = "ui chart panels estimate timeline replay tune app bindings".split(" ");

const hostHeaders =
  /^(imgui|emscripten|GLES|sys\/)|^(iostream|[iof]stream|print|filesystem|c?stdio|c?locale|c?time|unistd)(\.h)?$/;
// <chrono> also holds the calendar, which is pure, so its clocks are refused by name.
const clocks = /\b(\w+_clock|current_zone|locate_zone)\b/;

function isKnown([top, folder]) {
  return (top === "engine" && engineOrder.includes(folder)) || (top === "web" && webFolders.includes(folder));
}

function mayInclude([top, folder], header, quoted) {
  const target = posix.normalize(header).split("/");
  if (header.includes("imgui_internal")) return false;
  if (!quoted && !["engine", "web"].includes(target[0])) return top === "web" || !hostHeaders.test(header);
  // The project's own headers are named from the root, so that their folder shows.
  if (!isKnown(target)) return false;
  return top === "web" || (target[0] === "engine" && engineOrder.indexOf(target[1]) <= engineOrder.indexOf(folder));
}

/** The lines of a C++ file that branch on the platform. Setting one, or looking up its traits, is no branch. */
export function platformTestsIn(source) {
  return source.split("\n").filter((line) => /[=!]= *Platform::|Platform::\w+ *[=!]=|case Platform::/.test(line));
}

/** What a C++ file under engine/ or web/ does against the architecture. */
export function violationsOf(path, source) {
  const place = path.split("/");
  if (!isKnown(place)) return [`${path} is in a folder that tests/layers/rules.ts does not list`];
  const violations = [...source.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)]
    .filter(([, bracket, header]) => !mayInclude(place, header, bracket === '"'))
    .map(([, , header]) => `${path} includes ${header}`);
  const clock = place[0] === "engine" && clocks.exec(source);
  return clock ? [...violations, `${path} uses ${clock[0]}`] : violations;
}
