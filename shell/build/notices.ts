import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";

type Notice = [name: string, text: string];

const headers = "build/wasm/include";
const read = (path: string): Promise<string> => readFile(path, "utf8");
const imguiLicence = (): Promise<string> => read("build/wasm/imgui-license.txt");

function found(text: string, pattern: RegExp): string {
  const [match] = pattern.exec(text) ?? [];
  if (!match) throw new Error(`A licence no longer matches ${pattern}`);
  return match;
}

/** For what names the MIT licence and its holders, but ships no copy of the terms. */
async function underMit(holders: string[]): Promise<string> {
  const terms = found(await imguiLicence(), /Permission is hereby granted.*/s);
  return `MIT License\n\n${holders.map((holder) => `Copyright (c) ${holder}\n`).join("")}\n${terms}`;
}

async function jsonLicence(): Promise<string> {
  const names = (await readdir(`${headers}/nlohmann`, { recursive: true })).filter((name) => name.endsWith(".hpp"));
  const sources = await Promise.all(names.sort().map((name) => read(`${headers}/nlohmann/${name}`)));
  return underMit([...new Set(sources.join("").match(/(?<=SPDX-FileCopyrightText: ).*/g))]);
}

async function compiledNotices(): Promise<Notice[]> {
  const emscripten = execFileSync("em-config", ["EMSCRIPTEN_ROOT"], { encoding: "utf8" }).trim();
  return [
    ["scalecalc", await read("LICENSE")],
    ["Dear ImGui", await imguiLicence()],
    ["nlohmann/json", await jsonLicence()],
    ["fmt", found(await read(`${headers}/fmt/format.h`), /(?<=^\/\*\n).*?(?=\*\/)/s)],
    ["Emscripten", await read(`${emscripten}/LICENSE`)],
    ["musl", await read(`${emscripten}/system/lib/libc/musl/COPYRIGHT`)],
    ["LLVM runtime libraries", await read(`${emscripten}/system/lib/libcxx/LICENSE.TXT`)],
    ["Inter", await read("node_modules/@expo-google-fonts/inter/LICENSE_FONT")],
    ["Noto Sans JP", await read("node_modules/@expo-google-fonts/noto-sans-jp/LICENSE_FONT")],
  ];
}

async function packageNotice(folder: string, bundledVersion?: string): Promise<Notice> {
  const { name, version, license, author } = JSON.parse(await read(`${folder}/package.json`));
  const file = (await readdir(folder)).find((each) => /^licen[sc]e/i.test(each));
  if (!file && license !== "MIT") throw new Error(`${name} has no licence file`);
  return [
    `${name} ${bundledVersion ?? version}`,
    await (file ? read(`${folder}/${file}`) : underMit([author.name ?? author])),
  ];
}

/**
 * The MCP SDK is published with other packages inside it, and without their licences. Its bundler marks each one's code,
 * and package.json installs the same packages for their terms.
 */
async function inlinedNotices(sources: string[]): Promise<Notice[]> {
  const code = await Promise.all(sources.filter((path) => path.includes("node_modules/")).map(read));
  const marks = code.join("\n").matchAll(/^\/\/#region \S*\/\.pnpm\/(@?[^@]+)@([\d.]+)/gm);
  const versions = new Map([...marks].map(([, name = "", version]) => [name.replace("+", "/"), version]));
  return Promise.all([...versions].sort().map(([name, version]) => packageNotice(`node_modules/${name}`, version)));
}

/** The notices page, in Markdown: what is compiled in, the fonts, and the npm packages among the bundles' sources. */
export async function noticesOf(sources: string[]): Promise<string> {
  const folders = new Set(sources.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []));
  const packaged = await Promise.all([...folders].sort().map((folder) => packageNotice(folder)));
  const notices = [...(await compiledNotices()), ...packaged, ...(await inlinedNotices(sources))];
  const sections = notices.map(([name, text]) => `## ${name}\n\n~~~~~~\n${text.trimEnd()}\n~~~~~~\n`);
  return ["# Notices\n\nscalecalc includes the following software and fonts.\n", ...sections].join("\n");
}
