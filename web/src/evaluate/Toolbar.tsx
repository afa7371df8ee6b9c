import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { update } from "../link/route";
import { site } from "../python/site";
import { useStatus } from "../python/status";
import { megabytes } from "../ui/format";
import { Icon } from "../ui/Icon";
import type { Catalogue, Entry } from "./api";
import { chosen, FILE, openFile } from "./file";
import { askForSlow, isUnfetched } from "./job";
import { focusOn, isAbout, PAPER, type State, showData } from "./state";

export function FileButton({ children }: { children: ComponentChildren }) {
  const input = useRef<HTMLInputElement>(null);
  const open = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    // Emptied, so that choosing the same file after editing it counts as a change.
    currentTarget.value = "";
    if (file) openFile(file);
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        <Icon name="add" />
        {children}
      </button>
      <input ref={input} type="file" hidden onChange={open} />
    </>
  );
}

function Options({ entries }: { entries: Entry[] }) {
  return entries.map(({ name, title, needs }) => (
    <option key={name} value={name}>
      {site.datasets.includes(needs) ? title : `${title} (missing)`}
    </option>
  ));
}

export function Toolbar({ catalogue, state }: { catalogue: Catalogue; state: State }) {
  const file = chosen.use()?.file;
  return (
    <div class="ev-toolbar screen-only">
      <div class="field">
        <label class="label" for="ev-data">
          Data
        </label>
        <div class="row">
          <select id="ev-data" value={state.data} onChange={(event) => showData(event.currentTarget.value)}>
            <optgroup label="The paper">
              <option value={PAPER}>All of the paper’s experiments</option>
              <Options entries={catalogue.presets} />
            </optgroup>
            <optgroup label="Data sets">
              <Options entries={catalogue.datasets} />
            </optgroup>
            {(file || state.data === FILE) && <option value={FILE}>{file?.name ?? "Your file"}</option>}
          </select>
          <FileButton>Your own file</FileButton>
        </div>
      </div>
      {state.data !== PAPER && <Methods catalogue={catalogue} state={state} />}
    </div>
  );
}

function Methods({ catalogue, state }: { catalogue: Catalogue; state: State }) {
  const { neural } = useStatus();
  const toggle = (method: string, slow: boolean) => {
    const adding = !state.methods.includes(method);
    const m = adding ? [...state.methods, method] : state.methods.filter((other) => other !== method);
    if (adding && slow) askForSlow();
    const leaving = method === state.focus || state.filters.some((filter) => isAbout(method, filter));
    const sort = isAbout(method, state.sort) ? { sort: null } : {};
    update({ m, ...sort, ...(leaving ? focusOn(state.focus) : { focus: state.focus }) });
  };
  return (
    <fieldset class="field">
      <legend class="label">Methods</legend>
      <div class="row">
        {catalogue.methods.map(({ name, title, slow }) => {
          const checked = state.methods.includes(name);
          const absent = slow && neural.state === "absent";
          return (
            <label key={name} class="button ev-check" title={absent ? neural.reason : undefined}>
              <input
                type="checkbox"
                checked={checked}
                disabled={checked ? state.methods.length === 1 : absent}
                onChange={() => toggle(name, slow)}
              />
              {title}
              {slow && (
                <span class="hint">
                  {absent ? "not on this site" : isUnfetched(neural) ? megabytes(neural.total) : "slow"}
                </span>
              )}
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
