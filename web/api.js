/**
 * The parts of the service's answers that the page reads; openapi.yaml has them whole.
 *
 * @typedef {{uci: string, san: string, kind?: string}} Move
 * @typedef {{square: string, reason?: string, by: string[]}} Hold
 * @typedef {{code?: string, detail: string, pointer?: string, line?: number, column?: number}} Note
 * @typedef {object} Answer
 * @property {string} summary
 * @property {string | null} fen
 * @property {string | null} diagram
 * @property {Note[]} warnings
 * @property {Move[]} [mates]
 * @property {Move[]} [keys]
 * @property {Move[]} [line]
 * @property {(Move | string)[]} [escapes]
 * @property {Hold[]} [ruled_out]
 * @property {Hold[]} [pinned_defenders]
 * @property {boolean} [checkmate]
 * @property {boolean | null} [correct]
 * @property {Move | null} [move]
 * @property {Move | null} [reply]
 * @typedef {{answer?: Answer, error?: Note}} Result
 * @typedef {{case: number, line: number, output: string, board: string, answer: Answer}} Case
 */

export class Refusal extends Error {
  /** @param {Note} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * @param {string} path
 * @param {string} body
 * @param {string} accept
 * @param {AbortSignal} signal
 */
export async function post(path, body, accept, signal) {
  const response = await fetch(path, { method: "POST", body, headers: { accept }, signal });
  if (response.ok) return response;
  throw new Refusal(await response.json().catch(() => ({ detail: `The server answered ${response.status}. Try again.` })));
}

/**
 * @param {{question: string, input: object}[]} requests
 * @param {AbortSignal} signal
 * @returns {Promise<Result[]>}
 */
export async function askAll(requests, signal) {
  const response = await post("batch", JSON.stringify({ requests }), "application/json", signal);
  return (await response.json()).results;
}

/**
 * A command for a POSIX shell.
 * @param {string} path
 * @param {string} body
 */
export function curl(path, body) {
  const quote = (/** @type {string} */ text) => `'${text.replaceAll("'", "'\\''")}'`;
  // curl takes a leading @ for the name of a file.
  return `curl ${quote(new URL(path, location.href).href)} ${body.startsWith("@") ? "--data-raw" : "-d"} ${quote(body)}`;
}
