import { useState } from "preact/hooks";
import { encode, TYPED_KEYS } from "../link/codec";
import { type Changes, changed, type Route, useRoute, withView } from "../link/route";
import { announce } from "./announce";
import { Icon } from "./Icon";

interface Copied {
  route: Route;
  url: string;
  message: string;
}

/** Safari lets only the click itself write, so the clipboard is handed the promise of the text. */
async function toClipboard(text: Promise<string>): Promise<void> {
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((content) => new Blob([content], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** The one way in which typed text enters a link. `keys` are added to those of the present view. */
export function CopyLink({ keys = {} }: { keys?: Changes }) {
  const route = useRoute();
  const [copied, setCopied] = useState<Copied | null>(null);

  const copy = async () => {
    const all = [...changed(route.params, keys)];
    const typed = all.filter(([key]) => TYPED_KEYS.includes(key));
    const params = withView(route.view, [...typed, ...all.filter(([key]) => !TYPED_KEYS.includes(key))]);
    const link = encode(params).then((fragment) => `${location.href.split("#")[0]}#${fragment}`);
    let message = await toClipboard(link).then(
      () => "Link copied.",
      () => "Copy the link below.",
    );
    const url = await link.catch((error: Error) => {
      message = error.message;
      return "";
    });
    if (url && typed.some(([, value]) => value)) {
      message += " It contains the text, so anyone who has the link can read it.";
    }
    setCopied({ route, url, message });
    announce(message);
  };

  return (
    <>
      <button type="button" class="button" onClick={copy}>
        <Icon name="link" />
        Copy link
      </button>
      {copied?.route === route && (
        <div class="copied">
          <p>{copied.message}</p>
          {copied.url && (
            <input readOnly aria-label="Link" value={copied.url} onFocus={(e) => e.currentTarget.select()} />
          )}
        </div>
      )}
    </>
  );
}
