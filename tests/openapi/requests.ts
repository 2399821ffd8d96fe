// What a TypeScript client writes must type-check against the types made from openapi.yaml.

import type { paths } from "./generated.js";

type Json<Content> = Content extends { content: { "application/json": infer Body } } ? Body : never;
type Body<Path extends keyof paths> = paths[Path] extends { post: { requestBody: infer Content } }
  ? Json<Content>
  : never;

const fen = "6k1/5ppp/8/8/8/8/8/R3R1K1 w";
const pgn = "1. f3 e5 2. g4";

// A field that has a default may be left out.
({ fen }) satisfies Body<"/mate-count">;
({ fen }) satisfies Body<"/knight-escapes">;
({ fen }) satisfies Body<"/checkmate-check">;
({ fen }) satisfies Body<"/mate-search">;
({ fen }) satisfies Body<"/game-status">;
({ fen }) satisfies Body<"/mate-possible">;
({ pgn }) satisfies Body<"/game-review">;
({ fen, move: "Ra8#" }) satisfies Body<"/move-check">;
({ requests: [{ question: "mate-search", input: { fen } }] }) satisfies Body<"/batch">;

({ white_king: "f7", white_queen: "e4", black_king: "h8" }) satisfies Body<"/mate-count">;
({ knight: "c4", pawns: ["b2", "d3"] }) satisfies Body<"/knight-escapes">;
({ pgn, max_moves: 2, timeout_ms: 500, shortest: false }) satisfies Body<"/mate-search">;
({ fen, flagged: "black" }) satisfies Body<"/mate-possible">;

// The types still catch mistakes.
// @ts-expect-error: there is no move to check.
({ fen }) satisfies Body<"/move-check">;
// @ts-expect-error: max_moves is a number.
({ fen, max_moves: "two" }) satisfies Body<"/mate-search">;
// @ts-expect-error: there is no such field.
({ fen, depth: 2 }) satisfies Body<"/mate-search">;
