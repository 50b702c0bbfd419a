// Makes dist/ from the WebAssembly modules in build/wasm: the site, the single file, the command line and the library.
import { cp, rm, writeFile } from "node:fs/promises";
import { buildFonts } from "./fonts.ts";
import { buildManual } from "./manual.ts";
import { noticesOf } from "./notices.ts";
import { buildOffline } from "./offline.ts";
import { buildPackage } from "./package.ts";
import { buildPage } from "./page.ts";
import { buildSingleFile } from "./single-file.ts";
import { splitPageModule } from "./split-module.ts";

const site = "dist/site";

await rm("dist", { recursive: true, force: true });
await Promise.all([cp("site", site, { recursive: true }), buildFonts("build/fonts")]);
await splitPageModule();
const bundled = await Promise.all([buildPage(site), buildPackage()]);
await writeFile(`${site}/docs/notices.md`, await noticesOf(bundled.flat()));
await buildManual(`${site}/docs`);
await Promise.all([buildOffline(site), buildSingleFile(site, "dist/scalecalc.html")]);
