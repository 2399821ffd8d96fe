// Starts the service and Chromium, and opens pages that may log no error and call no other host.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { PATIENCE_MS, Visitor } from "./visitor.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };

/** Chromium logs every refusal as an error, though to the page it is an answer. */
const REFUSAL = /status of 4(13|22)/;

const root = fileURLToPath(new URL("../..", import.meta.url));

function findChromium() {
  // The headless shell does the same work in half the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const folders = process.env.PATH.split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  return found ?? assert.fail("Install Chromium, or set CHROMIUM to its path.");
}

if (!process.env.ARBITER) execFileSync("cargo", ["build", "-q"], { cwd: root, stdio: "inherit" });
const binary = process.env.ARBITER ?? join(root, "target/debug/chess-arbiter");
const server = spawn(binary, ["--host", "127.0.0.1", "--port", "0"]);
process.on("exit", () => server.kill());
const [greeting] = await once(createInterface(server.stderr), "line");
export const url = /http:\S+/.exec(greeting)[0];

const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });
after(async () => {
  await browser.close();
  server.kill();
});

/** Freezes the server, until the function that it returns is called or the test ends. */
export function pauseServer(test) {
  const resume = () => server.kill("SIGCONT");
  test.after(resume);
  server.kill("SIGSTOP");
  return resume;
}

/** Opens a path, or the page in a given state, in a browser that has never seen it. */
export async function open(test, where = "/", device = DESKTOP) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ ...device, permissions });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => {
    if (message.type() === "error" && !REFUSAL.test(message.text())) faults.push(message.text());
  });
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== url) faults.push(request.url());
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const path = typeof where === "string" ? where : `/#${new URLSearchParams(where)}`;
  await page.goto(new URL(path, url).href);
  return new Visitor(page);
}
