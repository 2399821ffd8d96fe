/** @type {[string, Partial<import("./state.js").State>][]} */
export const EXAMPLES = [
  ["Two ways to mate", {}],
  ["Only a knight mates", { position: "6nb/5Ppk/7p/5K2/8/8/8/8 w - - 0 1" }],
  ["Mate, thanks to a pin", { question: "checkmate-check", position: "6rk/6pp/6N1/8/8/8/8/K6R b - - 0 1" }],
  ["Saved by en passant", { question: "checkmate-check", position: "8/8/6pp/7k/5KPp/7P/8/8 b - g3 0 1" }],
  ["A game, as PGN", { question: "checkmate-check", position: "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#" }],
  ["A knight among pawns", { question: "knight-escapes", position: "8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8 w - - 0 1" }],
  ["Smothered mate in four", { question: "mate-search", position: "r6k/pp4pp/8/6N1/2Q5/8/1q3PPP/6K1 w - - 0 1" }],
  ["A check that lets go", { question: "move-check", position: "7k/8/8/8/8/8/R7/1R4K1 w - - 0 1", move: "Ra8+", mateIn: "2" }],
  [
    "Find a wrong judge case",
    {
      question: "judge",
      problem: "checkmate-check",
      text: "2\nRb2 Wc3\nWa1\n3\nWa3 Bb2 Rb5\nWa1\n2\nRb3 Wh8\nWa1\n",
      yours: "SIM\nSIM\nNAO\n",
      case: "2",
    },
  ],
];
