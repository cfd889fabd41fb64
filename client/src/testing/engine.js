// Games that the Python engine has played, for tests.
import { execFileSync } from "node:child_process";
import { resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../../..");
const PYTHON = resolve(ROOT, ".venv", process.platform === "win32" ? "Scripts" : "bin", "python");

/** Each order's steps; tests/client_games.py describes both. Python starts anew for each call. */
export function playGames(orders) {
  const how = { cwd: ROOT, input: JSON.stringify(orders), encoding: "utf8", maxBuffer: 2 ** 26 };
  return JSON.parse(execFileSync(PYTHON, ["-m", "tests.client_games"], how));
}
