// The entry point of the site.
import { start } from "./start.ts";

await start();
// Only now, so that the offline copy's download does not compete with the first answer's.
// Plain HTTP and some private windows allow no service worker, and the page needs none.
navigator.serviceWorker?.register("offline.js").catch(() => {});
