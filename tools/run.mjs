// Usage: node tools/run.mjs NEEDS MODULE ARGUMENT...
// Installs requirements/NEEDS.txt and the Node packages into the checkout, then runs a Python module.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const [needs, module, ...args] = process.argv.slice(2);
const checkout = fileURLToPath(new URL("..", import.meta.url));
const inCheckout = (...path) => join(checkout, ...path);
const windows = process.platform === "win32";
const python = inCheckout(".venv", windows ? "Scripts/python.exe" : "bin/python");

function fail(message) {
  console.error(message);
  process.exit(1);
}

function run(command, options, advice) {
  const { status } = spawnSync(command[0], command.slice(1), { cwd: checkout, stdio: "inherit", ...options });
  if (status !== 0) fail(advice);
}

/** Does `work` unless the stamp shows that it has been done for these files as they are now. */
function once(stamp, files, work) {
  const digest = createHash("sha256").update(checkout);
  for (const file of files) digest.update(readFileSync(inCheckout(file)));
  const wanted = digest.digest("hex");
  if (existsSync(inCheckout(stamp)) && readFileSync(inCheckout(stamp), "utf8") === wanted) return;
  work();
  writeFileSync(inCheckout(stamp), wanted);
}

const has = (library) => spawnSync(python, ["-c", `import ${library}`]).status === 0;

function makeEnvironment() {
  const named = process.env.FOLLOWS_PYTHON;
  const supported = ["-c", "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 14))"];
  const usual = ["python3.11", "python3", "python", "py", "python3.12", "python3.13", "python3.14"];
  const found = (named ? [named] : usual).find((name) => spawnSync(name, supported).status === 0);
  if (!found)
    fail(
      `Follows needs Python 3.11, 3.12, 3.13 or 3.14, and ${named ? `${named} is none of them` : "found none"}. ` +
        "Put one on PATH, or name it in FOLLOWS_PYTHON.",
    );
  const advice = "Python could not make .venv. On Debian and Ubuntu, install the package python3-venv.";
  run([found, "-m", "venv", ".venv"], {}, advice);
}

function installPythonPackages() {
  console.log(`Installing requirements/${needs}.txt into .venv`);
  const install = ["install", "--quiet", "--no-compile", "--disable-pip-version-check"];
  run([python, "-m", "pip", ...install, "-r", `requirements/${needs}.txt`], {}, "pip failed; see above.");
  const where = spawnSync(python, [
    "-X",
    "utf8",
    "-c",
    "import sysconfig; print(sysconfig.get_path('purelib'))",
  ]);
  // Python may read this file in the locale's encoding, so it names the source by a relative, ASCII path.
  const libraries = realpathSync.native(String(where.stdout).trim());
  const source = relative(libraries, realpathSync.native(inCheckout("py")));
  writeFileSync(join(libraries, "follows.pth"), `${source}\n`);
}

function installNodePackages() {
  console.log("Installing package-lock.json into node_modules");
  // Leaving the checking tools out would remove them if they are there.
  const all = needs === "test" || existsSync(inCheckout("node_modules", "typescript"));
  const install = ["install", "--no-save", "--no-audit", "--no-fund", all ? "--include=dev" : "--omit=dev"];
  run(["npm", ...install], { shell: windows }, "npm failed; see above.");
}

if (!existsSync(python) || !has("pip")) makeEnvironment();
const lists = ["pins", "site", "vectors", "test"].map((name) => `requirements/${name}.txt`);
once(`.venv/${needs}.stamp`, lists, installPythonPackages);
if (needs !== "vectors") once(`node_modules/.${needs}.stamp`, ["package-lock.json"], installNodePackages);
if (["tools.vectors", "tools.bench"].includes(module) && !has("gensim"))
  fail("This needs gensim, which needs Python 3.11 to 3.13. Delete .venv and name one in FOLLOWS_PYTHON.");

// Paths among the arguments count from where the command was typed.
const child = spawn(python, ["-P", "-m", module, ...args], {
  cwd: process.env.INIT_CWD ?? checkout,
  env: { ...process.env, PYTHONPATH: checkout, PYTHONUNBUFFERED: "1" },
  stdio: "inherit",
});
// A terminal sends Ctrl+C to the child as well, which then ends this process by ending itself.
process.on("SIGINT", () => setTimeout(() => child.kill(), 2000));
for (const signal of ["SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill());
// Stopping npm kills only the shell between it and this process, which would leave a server running.
const { ppid } = process;
setInterval(() => process.ppid !== ppid && child.kill(), 500);
child.on("exit", (status) => process.exit(status ?? 1));
