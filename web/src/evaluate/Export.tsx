import { useState } from "preact/hooks";
import { isCancelled } from "../python/client";
import { download } from "../ui/download";
import { percent } from "../ui/format";
import { Icon } from "../ui/Icon";
import { type Arguments, ask } from "./api";

const KINDS = { csv: "text/csv", json: "application/json" };

type Exporter = `evaluate_export.${Props["what"]}`;

interface Props {
  /** A function of evaluate_export.py, which is also what the buttons say they hold. */
  what: "figures" | "paper" | "pairs";
  name: string;
  args: object;
}

export function Export({ what, name, args }: Props) {
  const [running, setRunning] = useState<{ share: number; controller: AbortController } | null>(null);
  const [problem, setProblem] = useState("");
  const noun = what === "pairs" ? "Pairs" : "Figures";

  const save = async (kind: string, type: string) => {
    const controller = new AbortController();
    const options = {
      signal: controller.signal,
      onUpdate: (share: number | null) => setRunning({ share: share ?? 0, controller }),
    };
    setProblem("");
    try {
      const bytes = await ask(`evaluate_export.${what}`, { ...args, kind } as Arguments<Exporter>, options);
      download(`${name.replace(/\.\w+$/, "")}-${noun.toLowerCase()}.${kind}`, bytes, type);
    } catch (error) {
      if (!isCancelled(error)) setProblem((error as Error).message);
    }
    setRunning(null);
  };

  if (running) {
    return (
      <button type="button" class="button" onClick={() => running.controller.abort()}>
        Cancel the export ({percent(running.share)})
      </button>
    );
  }
  return (
    <>
      {Object.entries(KINDS).map(([kind, type]) => (
        <button
          key={kind}
          type="button"
          class="button"
          aria-label={`${noun} as ${kind.toUpperCase()}`}
          onClick={() => save(kind, type)}
        >
          <Icon name="download" />
          <span>
            <span class="ev-wordy">{noun} as </span>
            {kind.toUpperCase()}
          </span>
        </button>
      ))}
      {problem && <span role="alert">{problem}</span>}
    </>
  );
}
