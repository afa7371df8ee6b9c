// What the page and a worker say to each other. A worker runs one step of one call at a time.

import type { Inputs } from "./network/messages";

export type Arguments = Record<string, unknown>;

export type ToWorker =
  | { kind: "bundle"; name: string; single: boolean; content: Blob }
  | { kind: "begin"; id: number; name: string; args: Arguments }
  | { kind: "continue"; id: number; logits?: number[] }
  | { kind: "drop"; id: number };

export type Step =
  | { kind: "update" | "result"; value: unknown }
  /** The call goes on once the network has read the inputs. */
  | { kind: "read"; value: { update: unknown; inputs: Inputs } }
  /** The value is a message for the visitor, or the name of the bundle that the call must wait for. */
  | { kind: "error" | "needs"; value: string };

export type FromWorker = Step | { kind: "ready" } | { kind: "crashed"; value: string };

/** The bundles that Python starts from. Every other one may come at any time. */
export const BOOT_BUNDLES = ["interpreter", "standard-library", "numpy", "follows"] as const;
