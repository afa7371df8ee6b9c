import { update } from "../link/route";
import { decimal } from "../ui/format";
import { landing } from "./api";
import { DECISIONS, PAPER_PICTURE, resetSettings, type State, thresholdKey } from "./state";
import type { Answer } from "./useAnswers";

/** A default leaves the link. */
const set = (key: string, value: string | number, usual: string | number | null) =>
  update({ [key]: value === usual ? null : value });

export function Controls({ state, answers }: { state: State; answers: Answer[] }) {
  const { settings, thresholds, adjusted, example } = state;
  const usual = landing.settings;
  return (
    <details class="fold controls screen-only">
      <summary>Settings {adjusted && <span class="tag">changed</span>}</summary>
      <div class="stack">
        <p class="hint">These steer the methods that measure likeness. The headline ignores them.</p>
        {answers
          .filter(({ method }) => method.settings.length)
          .map(({ method: { name, title, threshold }, row }) => (
            <fieldset key={name} class="field">
              <legend class="label">{title}</legend>
              {name === "bag-of-words" && <Decision state={state} />}
              <Slider
                name="Threshold"
                of={title}
                link={thresholdKey(name)}
                value={thresholds[name] ?? threshold ?? 0}
                usual={threshold}
                unused={Boolean(row?.verdict) && row?.threshold === null}
              />
              {name === PAPER_PICTURE && (
                <Slider name="Gap cost" of={title} link="gap" value={settings.gap} usual={usual.gap} />
              )}
            </fieldset>
          ))}
        <label class="row">
          <input
            type="checkbox"
            checked={settings.estimated}
            onChange={(event) =>
              set("estimated", +event.currentTarget.checked, +(example?.estimated ?? true))
            }
          />
          Use estimated vectors for missing words
        </label>
        <div>
          <button type="button" class="button" onClick={resetSettings}>
            Reset settings
          </button>
        </div>
      </div>
    </details>
  );
}

function Decision({ state: { settings, hypotheses } }: { state: State }) {
  const alone = hypotheses.length < 2;
  return (
    <>
      <div class="control">
        <label for="decide">Decide</label>
        <select
          id="decide"
          disabled={alone}
          value={alone ? "threshold" : settings.decide}
          onChange={(event) => set("decide", event.currentTarget.value, landing.settings.decide)}
        >
          {Object.entries(DECISIONS).map(([value, words]) => (
            <option key={value} value={value}>
              {words}
            </option>
          ))}
        </select>
      </div>
      {!alone && settings.decide === "n-best" && (
        <Slider name="n" of="the n best" link="n" value={settings.n} usual={landing.settings.n} whole />
      )}
    </>
  );
}

interface SliderProps {
  name: string;
  of: string;
  link: string;
  value: number;
  usual: number | null;
  whole?: boolean;
  /** Something else decides, so moving it would do nothing. */
  unused?: boolean;
}

function Slider({ name, of, link, value, usual, whole, unused }: SliderProps) {
  const range = whole ? { min: 1, max: Math.max(10, value), step: 1 } : { min: 0, max: 1, step: 0.01 };
  return (
    <label class="control">
      <span>{name}</span>
      <input
        type="range"
        aria-label={`${name} of ${of}`}
        {...range}
        disabled={unused}
        value={value}
        onInput={(event) => set(link, +event.currentTarget.value, usual)}
      />
      <span class="number">{unused ? "–" : whole ? value : decimal(value)}</span>
    </label>
  );
}
