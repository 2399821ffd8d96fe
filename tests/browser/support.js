// Starts the service and Chromium, and opens pages that may log no error and call no other host.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));

function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("Install Chromium, or set CHROMIUM to its path.");
}

export async function start() {
  if (!process.env.ARBITER) execFileSync("cargo", ["build", "--quiet"], { cwd: root, stdio: "inherit" });
  const server = spawn(process.env.ARBITER ?? join(root, "target/debug/chess-arbiter"), ["--host", "127.0.0.1", "--port", "0"]);
  process.on("exit", () => server.kill());
  const [line] = await once(createInterface(server.stderr), "line");
  const url = /http:\S+/.exec(line)[0];
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-quic"] });

  /** `allowed` matches console errors that the test provokes on purpose. */
  async function open(test, { path = "/", allowed, ...options } = {}) {
    const permissions = ["clipboard-read", "clipboard-write"];
    const context = await browser.newContext({ viewport: { width: 1280, height: 860 }, permissions, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && !allowed?.test(message.text()) && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()));
    page.on("request", (request) => request.url().startsWith(`${url}/`) || faults.push(request.url()));
    test.after(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });
    page.setDefaultTimeout(20_000);
    await page.goto(url + path);
    return page;
  }

  async function stop() {
    await browser.close();
    server.kill();
  }
  return { url, open, stop };
}
