import { render } from "preact";
import { App } from "./app.js";

/** The build fills this in. A page that is rebuilt on each load must not be kept. */
declare const WORKS_OFFLINE: boolean;

render(<App />, document.body);

// A browser has no service workers for a file, for plain HTTP or in some private windows. The page works without one.
if (WORKS_OFFLINE) navigator.serviceWorker?.register("worker.js").catch(() => undefined);
