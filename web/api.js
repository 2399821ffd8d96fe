// Requests to the service. Each ends in an answer, a Failure, or the caller's abort.

/** @import { Answers, Note } from "./wire.js" */
/** @typedef {{path: string, body: string}} Request */

/** The time that the server is given for a search. */
export const SEARCH_MS = 5000;
const PATIENCE_MS = SEARCH_MS + 10_000;
/** The slowest upload that is waited for. */
const BYTES_PER_MS = 100;
const REMEMBERED_ANSWERS = 200;

export class Failure extends Error {
  /**
   * @param {Note} problem
   * @param {boolean} mayPass Whether the same request might work at another try.
   */
  constructor(problem, mayPass) {
    super(problem.detail);
    this.problem = problem;
    this.mayPass = mayPass;
  }
}

/**
 * @param {number} status
 * @param {string} body
 */
function refusal(status, body) {
  if (status === 503) return new Failure({ detail: "The server is busy." }, true);
  const mayPass = status >= 500 || status === 408;
  try {
    return new Failure(JSON.parse(body), mayPass);
  } catch {
    // A proxy in front of the service answers in its own way.
    return new Failure({ detail: `The server answered with status ${status}.` }, true);
  }
}

/**
 * @param {Request} request
 * @param {string} accept
 * @param {AbortSignal} signal
 */
export async function post({ path, body }, accept, signal) {
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), PATIENCE_MS + body.length / BYTES_PER_MS);
  let response;
  let text;
  try {
    const either = AbortSignal.any([signal, deadline.signal]);
    response = await fetch(path, { method: "POST", body, headers: { accept }, signal: either });
    text = await response.text();
  } catch {
    const cause = deadline.signal.aborted ? "did not answer in time" : "cannot be reached";
    throw new Failure({ detail: `The server ${cause}.` }, true);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw refusal(response.status, text);
  return text;
}

/**
 * Stepping through a game asks the same questions again and again. The last used is last here.
 * @type {Map<string, string>}
 */
const remembered = new Map();

/**
 * @template {keyof Answers} Route
 * @param {Route} path
 * @param {object} input
 * @param {AbortSignal} signal
 * @returns {Promise<{answer: Answers[Route], request: Request}>}
 */
export async function ask(path, input, signal) {
  const request = { path, body: JSON.stringify(input) };
  const key = path + request.body;
  const text = await (remembered.get(key) ?? post(request, "application/json", signal));
  remembered.delete(key);
  remembered.set(key, text);
  if (remembered.size > REMEMBERED_ANSWERS) remembered.delete([...remembered.keys()][0]);
  signal.throwIfAborted();
  return { answer: JSON.parse(text), request };
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}
