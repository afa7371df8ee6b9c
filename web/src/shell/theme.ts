/** For a dark laptop on a bright projector; otherwise the page follows the system. */

const { dataset } = document.documentElement;

export function switchTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme ?? system) === "dark" ? "light" : "dark";
  // Switching back to the system's theme follows the system again.
  if (dataset.theme === system) delete dataset.theme;
  try {
    if (dataset.theme) localStorage.setItem("theme", dataset.theme);
    else localStorage.removeItem("theme");
  } catch {
    // Where storage is forbidden, the theme lasts for this visit.
  }
}

try {
  const kept = localStorage.getItem("theme");
  if (kept) dataset.theme = kept;
} catch {
  // Nothing was kept.
}
