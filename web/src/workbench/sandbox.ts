/**
 * Where a user's code runs, since code from a link is a stranger's.
 *
 * A sandboxed frame has an opaque origin, and so no way to the site's storage, caches or service worker. Its
 * policy allows no request. It only starts a worker, which inherits both, and has no window to navigate.
 * The worker is handed the site's bundles, a public data set and the code, and nothing else.
 */

import { arrived } from "../python/bundles";
import { gunzip } from "../python/gunzip";
import type { ToWorker } from "../python/messages";
import { bundleNamed, bundlesOf } from "../python/site";
import type { Calls } from "../python/types";
import frameScript from "./frame.js?raw";
import { type News, readNews } from "./news";

// The frame is bound by the page's policy as well, which admits no inline script but frame.js.
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${frameScript}</script>`;
const MOST_MESSAGES_A_SECOND = 2000;

type Name = Extract<keyof Calls, `workbench_sandbox.${string}`>;

interface Waiting {
  resolve: () => void;
  reject: (error: Error) => void;
  hear: (news: News) => void;
}

export class Sandbox {
  closed = false;
  private readonly frame = document.createElement("iframe");
  private readonly port: MessagePort;
  private readonly started: Promise<void>;
  private waiting?: Waiting;
  private lately = { since: 0, messages: 0 };

  constructor() {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.onmessage = ({ data }) => this.receive(data);
    this.started = this.start(port2);
  }

  /** Closing ends the call at once, even while its arguments are on their way. One call at a time. */
  call<Chosen extends Name>(
    name: Chosen,
    args: Promise<Calls[Chosen]["args"]>,
    hear: Waiting["hear"] = () => {},
  ) {
    return new Promise<void>((resolve, reject) => {
      this.waiting = { resolve, reject, hear };
      Promise.all([args, this.started]).then(
        ([given]) => this.post({ kind: "begin", id: 0, name, args: { ...given } }),
        (error) => this.close(error),
      );
    });
  }

  /** The worker ends with its frame, whatever it is doing. */
  close(why: Error = new DOMException("Stopped.", "AbortError")): void {
    this.closed = true;
    this.port.close();
    this.frame.remove();
    this.waiting?.reject(why);
  }

  private async start(port: MessagePort): Promise<void> {
    const { frame } = this;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = FRAME;
    const loaded = new Promise((resolve) => frame.addEventListener("load", resolve));
    document.body.append(frame);
    const worker = bundleNamed("worker");
    const [script] = await Promise.all([arrived(worker).then(gunzip), loaded]);
    frame.contentWindow?.postMessage(script, "*", [port]);
    // All are sent unasked: what the code imports must not decide what the page fetches.
    for (const bundle of bundlesOf("first", "headline", "rest")) {
      const { name, single } = bundle;
      if (bundle !== worker) this.post({ kind: "bundle", name, single, content: await arrived(bundle) });
    }
  }

  private post(message: ToWorker): void {
    this.port.postMessage(message);
  }

  private receive(message: unknown): void {
    if (this.closed) return;
    const now = performance.now();
    if (now - this.lately.since > 1000) this.lately = { since: now, messages: 0 };
    if (++this.lately.messages > MOST_MESSAGES_A_SECOND) {
      this.close(new Error("The code flooded the page with messages, and was stopped."));
    } else if (typeof message === "string") {
      const news = readNews(message);
      if (news) this.waiting?.hear(news);
    } else {
      const { kind, value } = Object(message);
      const why = typeof value === "string" ? value.slice(0, 300) : "no reason was given";
      if (kind === "result") {
        this.waiting?.resolve();
        this.waiting = undefined;
      } else if (kind !== "ready") this.close(new Error(`Python stopped (${why}). Run starts it again.`));
    }
  }
}
