import { useEffect, useState } from "preact/hooks";
import { openFile } from "./file";
import "./drop.css";

const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");

/** Takes a file of pairs that is dropped anywhere on the page to the Evaluate view. */
export function FileDrop() {
  const [message, setMessage] = useState("");
  useEffect(() => {
    let timer = 0;
    const show = (words: string, milliseconds: number) => {
      setMessage(words);
      clearTimeout(timer);
      timer = window.setTimeout(() => setMessage(""), milliseconds);
    };
    // No event says that a drag was given up, but dragover repeats for as long as it lasts.
    const over = (event: DragEvent) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      show("Drop a file of pairs to evaluate it. It stays on this device.", 600);
    };
    const drop = (event: DragEvent) => {
      const [file, another] = event.dataTransfer?.files ?? [];
      if (!file) return;
      event.preventDefault();
      if (another) return show("Nothing was opened: drop one file at a time.", 4000);
      setMessage("");
      openFile(file);
    };
    addEventListener("dragover", over);
    addEventListener("drop", drop);
    return () => {
      removeEventListener("dragover", over);
      removeEventListener("drop", drop);
    };
  }, []);
  return message ? (
    <div class="ev-drop" role="alert">
      {message}
    </div>
  ) : null;
}
