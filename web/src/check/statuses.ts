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
  "not a claim": {
    title: "Not a claim",
    tone: "none",
    meaning: "A heading, a greeting or a refusal. It is in no count.",
  },
};

export function tally(findings: Record<number, Finding>) {
  const counted = (Object.keys(STATUSES) as Status[]).filter((status) => status !== "not a claim");
  return counted.map((status) => ({
    status,
    ...STATUSES[status],
    count: Object.values(findings).filter((finding) => finding.status === status).length,
  }));
}
