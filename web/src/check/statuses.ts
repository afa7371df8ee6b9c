import type { Tone } from "../ui/Badge";
import type { Finding, Status } from "./api";

export const STATUSES: Record<Status, { title: string; tone: Tone; meaning: string }> = {
  supported: { title: "Supported", tone: "yes", meaning: "A passage of the source says so." },
  contradicted: {
    title: "Contradicted",
    tone: "no",
    meaning: "The claim and a passage cannot both be true.",
  },
  "not found": {
    title: "Not found",
    tone: "open",
    meaning: "The source does not say. It may still be true.",
  },
  unsure: { title: "Unsure", tone: "unsure", meaning: "Too close to call: read the passage yourself." },
};

export function tally(findings: readonly Finding[]) {
  return (Object.keys(STATUSES) as Status[]).map((status) => ({
    status,
    ...STATUSES[status],
    count: findings.filter((finding) => finding.status === status).length,
  }));
}
