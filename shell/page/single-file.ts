// The entry point of scalecalc.html.
import { listenToManualLinks } from "./inline-manual.ts";
import { start } from "./start.ts";

listenToManualLinks();
await start();
