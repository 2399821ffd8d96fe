// Asks a running chess-arbiter about a game: node client.mjs [URL]
// `ask` works in a browser as it is.

const service = process.argv[2] ?? "http://localhost:8080";

/**
 * @param {string} question
 * @param {object} body
 */
async function ask(question, body) {
  const request = { method: "POST", body: JSON.stringify(body) };
  const response = await fetch(`${service}/${question}`, request);
  const json = await response.json();
  if (!response.ok) throw new Error(`${json.code}: ${json.detail}`);
  return json;
}

const pgn = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6";
console.log((await ask("mate-count", { pgn })).summary);
console.log((await ask("move-check", { pgn, move: "Bxf7+" })).summary);
await ask("checkmate-check", { pgn, moves: ["O-O"] }).catch((refusal) => {
  console.log(refusal.message);
});
