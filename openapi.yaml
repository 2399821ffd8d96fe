openapi: 3.1.0
info:
  title: chess-arbiter
  version: 0.1.0
  description: |-
    Counts and proves mates, finds safe knight moves, and says why.

    Bodies are read as JSON whatever their Content-Type, in UTF-8 or UTF-16. A `null` is an absent field, and an unknown field is an error. Every field of an answer is always there. Lists of squares are sorted by name. Every error is `application/problem+json` with a stable `code`, and every response has an `X-Request-Id` header.
  license:
    name: GPL-3.0-or-later
    identifier: GPL-3.0-or-later
servers:
- url: .
tags:
- name: questions
  description: One position, one answer.
- name: bulk
  description: Many positions in one request.
- name: pictures
  description: Boards as images.
- name: service
  description: Health, metrics and pages.
paths:
  /mate-count:
    post:
      tags:
      - questions
      operationId: mate_count
      summary: Count the mates in one
      description: Lists every move that gives checkmate at once. Takes White's king and queen and Black's king, under the contest problem's rules, or any position under the laws of chess.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MateCountRequest'
            examples:
              pieces:
                value:
                  white_king: f7
                  white_queen: e4
                  black_king: h8
              fen:
                value:
                  fen: 6k1/5ppp/8/8/8/8/8/R3R1K1 w
              incorrect:
                value:
                  white_king: a2
                  white_queen: a3
                  black_king: a1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MateCountAnswer'
              examples:
                pieces:
                  value:
                    count: 2
                    mates:
                    - uci: e4h1
                      san: Qh1#
                    - uci: e4h4
                      san: Qh4#
                    reason: null
                    summary: 'White has two mates in one: Qh1# and Qh4#.'
                    fen: 7k/5K2/8/8/4Q3/8/8/8 w - - 0 1
                    diagram: /board.png?fen=7k/5K2/8/8/4Q3/8/8/8&arrows=Ge4h1,Ge4h4&coordinates=true
                    warnings: []
                fen:
                  value:
                    count: 2
                    mates:
                    - uci: a1a8
                      san: Ra8#
                    - uci: e1e8
                      san: Re8#
                    reason: null
                    summary: 'White has two mates in one: Ra8# and Re8#.'
                    fen: 6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1
                    diagram: /board.png?fen=6k1/5ppp/8/8/8/8/8/R3R1K1&arrows=Ga1a8,Ge1e8&coordinates=true
                    warnings: []
                incorrect:
                  value:
                    count: -1
                    mates: []
                    reason: kings_adjacent
                    summary: 'Incorrect position: the kings stand next to each other.'
                    fen: 8/8/8/8/8/Q7/K7/k7 w - - 0 1
                    diagram: /board.png?fen=8/8/8/8/8/Q7/K7/k7&check=a1&arrows=Ra2a1&coordinates=true
                    warnings: []
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
                invalid_pgn:
                  $ref: '#/components/examples/invalid_pgn'
                invalid_move:
                  $ref: '#/components/examples/invalid_move'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                illegal_position:
                  $ref: '#/components/examples/illegal_position'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /knight-escapes:
    post:
      tags:
      - questions
      operationId: knight_escapes
      summary: Find a knight's safe moves
      description: Lists the squares where a knight would stand unattacked, and says what rules out each of the others. Takes a white knight among black pawns, or any position.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/KnightEscapesRequest'
            examples:
              pieces:
                value:
                  knight: c4
                  pawns:
                  - b2
                  - c2
                  - d3
                  - f4
                  - d5
                  - a7
                  - d7
                  - g7
              moves:
                value:
                  moves: 1. e4 Nf6 2. e5
                  knight: f6
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KnightEscapesAnswer'
              examples:
                pieces:
                  value:
                    count: 6
                    knight: c4
                    escapes:
                    - a3
                    - a5
                    - b2
                    - d2
                    - d6
                    - e5
                    ruled_out:
                    - square: b6
                      reason: attacked
                      by:
                      - a7
                    - square: e3
                      reason: attacked
                      by:
                      - f4
                    summary: 'The knight on c4 has six safe moves: a3, a5, b2, d2, d6 and e5.'
                    fen: 8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8 w - - 0 1
                    diagram: /board.png?fen=8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8&arrows=Bc4,Gb2,Gd2,Ga3,Ga5,Ge5,Gd6&squares=e3,b6&coordinates=true
                    warnings: []
                moves:
                  value:
                    count: 3
                    knight: f6
                    escapes:
                    - d5
                    - e4
                    - g8
                    ruled_out:
                    - square: d7
                      reason: own_piece
                      by: []
                    - square: e8
                      reason: own_piece
                      by: []
                    - square: g4
                      reason: attacked
                      by:
                      - d1
                    - square: h5
                      reason: attacked
                      by:
                      - d1
                    - square: h7
                      reason: own_piece
                      by: []
                    summary: 'The knight on f6 has three safe moves: d5, e4 and g8.'
                    fen: rnbqkb1r/pppppppp/5n2/4P3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2
                    diagram: /board.png?fen=rnbqkb1r/pppppppp/5n2/4P3/8/8/PPPP1PPP/RNBQKBNR&arrows=Bf6,Ge4,Gd5,Gg8&squares=g4,h5,d7,h7,e8&coordinates=true
                    warnings: []
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
                invalid_pgn:
                  $ref: '#/components/examples/invalid_pgn'
                invalid_move:
                  $ref: '#/components/examples/invalid_move'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                illegal_position:
                  $ref: '#/components/examples/illegal_position'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /checkmate-check:
    post:
      tags:
      - questions
      operationId: checkmate_check
      summary: Say whether it is checkmate, and why
      description: Tells whether the side to move is checkmated, with the checkers, every way out, what closes each square round the king, and the defenders that a pin holds back. Takes a lone white king against black pieces, or any position.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckmateCheckRequest'
            examples:
              pieces:
                value:
                  white_king: h1
                  black_pieces:
                  - piece: rook
                    square: e1
                  - piece: queen
                    square: a2
              pinned:
                value:
                  fen: 6rk/6pp/6N1/8/8/8/8/K6R b
              pgn:
                value:
                  pgn: 1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Bxf7+
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CheckmateCheckAnswer'
              examples:
                pieces:
                  value:
                    checkmate: true
                    check: true
                    stalemate: false
                    turn: white
                    checkers:
                    - e1
                    escapes: []
                    ruled_out:
                    - square: g1
                      reason: attacked
                      by:
                      - e1
                    - square: g2
                      reason: attacked
                      by:
                      - a2
                    - square: h2
                      reason: attacked
                      by:
                      - a2
                    pinned_defenders: []
                    summary: 'Checkmate: White''s king on h1 cannot escape the rook on e1.'
                    fen: 8/8/8/8/8/8/q7/4r2K w - - 0 1
                    diagram: /board.png?fen=8/8/8/8/8/8/q7/4r2K&check=h1&arrows=Re1h1&squares=g1,g2,h2&coordinates=true
                    warnings: []
                pinned:
                  value:
                    checkmate: true
                    check: true
                    stalemate: false
                    turn: black
                    checkers:
                    - g6
                    escapes: []
                    ruled_out:
                    - square: g7
                      reason: own_piece
                      by: []
                    - square: g8
                      reason: own_piece
                      by: []
                    - square: h7
                      reason: own_piece
                      by: []
                    pinned_defenders:
                    - square: h7
                      by:
                      - h1
                    summary: 'Checkmate: Black''s king on h8 cannot escape the knight on g6, and the pawn on h7 is pinned by the rook on h1.'
                    fen: 6rk/6pp/6N1/8/8/8/8/K6R b - - 0 1
                    diagram: /board.png?fen=6rk/6pp/6N1/8/8/8/8/K6R&check=h8&arrows=Rg6h8,Yh1h7&squares=g7,h7,g8&coordinates=true
                    warnings: []
                pgn:
                  value:
                    checkmate: false
                    check: true
                    stalemate: false
                    turn: black
                    checkers:
                    - f7
                    escapes:
                    - uci: e8e7
                      san: Ke7
                      kind: flee
                    ruled_out:
                    - square: d7
                      reason: own_piece
                      by: []
                    - square: d8
                      reason: own_piece
                      by: []
                    - square: f7
                      reason: attacked
                      by:
                      - h5
                    - square: f8
                      reason: own_piece
                      by: []
                    pinned_defenders: []
                    summary: 'Not mate: Ke7 escapes.'
                    fen: r1bqkb1r/pppp1Bpp/2n2n2/4p2Q/4P3/8/PPPP1PPP/RNB1K1NR b KQkq - 0 4
                    diagram: /board.png?fen=r1bqkb1r/pppp1Bpp/2n2n2/4p2Q/4P3/8/PPPP1PPP/RNB1K1NR&lastMove=c4f7&check=e8&arrows=Rf7e8,Ge7&squares=d7,f7,d8,f8&coordinates=true
                    warnings: []
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
                invalid_pgn:
                  $ref: '#/components/examples/invalid_pgn'
                invalid_move:
                  $ref: '#/components/examples/invalid_move'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                illegal_position:
                  $ref: '#/components/examples/illegal_position'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /mate-search:
    post:
      tags:
      - questions
      operationId: mate_search
      summary: Prove the shortest forced mate
      description: Finds the shortest forced mate for the side to move, every first move that achieves it and a main line, or proves that there is none. Out of time, it says what it had proved. Draws by repetition and by the fifty-move rule are ignored.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MateSearchRequest'
            examples:
              mate:
                value:
                  fen: 7k/8/8/8/8/8/R7/1R4K1 w
                  max_moves: 3
                  timeout_ms: 5000
              no_mate:
                value:
                  moves: e4 e5
                  max_moves: 2
                  timeout_ms: 5000
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MateSearchAnswer'
              examples:
                mate:
                  value:
                    status: mate
                    mate_in: 2
                    keys:
                    - uci: a2a7
                      san: Ra7
                    - uci: b1b7
                      san: Rb7
                    complete: true
                    line:
                    - uci: b1b7
                      san: Rb7
                    - uci: h8g8
                      san: Kg8
                    - uci: a2a8
                      san: Ra8#
                    no_mate_within: 1
                    summary: White mates in two with Ra7 or Rb7.
                    fen: 7k/8/8/8/8/8/R7/1R4K1 w - - 0 1
                    diagram: /board.png?fen=7k/8/8/8/8/8/R7/1R4K1&arrows=Gb1b7,Ga2a7&coordinates=true
                    warnings: []
                no_mate:
                  value:
                    status: no_mate
                    mate_in: null
                    keys: []
                    complete: true
                    line: []
                    no_mate_within: 2
                    summary: White has no forced mate within two moves.
                    fen: rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2
                    diagram: /board.png?fen=rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR&lastMove=e7e5&coordinates=true
                    warnings: []
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
                invalid_pgn:
                  $ref: '#/components/examples/invalid_pgn'
                invalid_move:
                  $ref: '#/components/examples/invalid_move'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                illegal_position:
                  $ref: '#/components/examples/illegal_position'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /move-check:
    post:
      tags:
      - questions
      operationId: move_check
      summary: Judge a move by its result
      description: Accepts any move that mates in time, not only a book's, and answers a wrong one with a defence that refutes it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveCheckRequest'
            examples:
              checkmate:
                value:
                  fen: 6k1/5ppp/8/8/8/8/8/R3R1K1 w
                  move: Re8
              refuted:
                value:
                  fen: 7k/8/8/8/8/8/R7/1R4K1 w
                  move: Ra8+
                  mate_in: 2
                  timeout_ms: 5000
              illegal:
                value:
                  fen: 6k1/5ppp/8/8/8/8/8/R3R1K1 w
                  move: Rh1
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveCheckAnswer'
              examples:
                checkmate:
                  value:
                    verdict: checkmate
                    correct: true
                    move:
                      uci: e1e8
                      san: Re8#
                    reply: null
                    after:
                      checkmate: true
                      check: true
                      stalemate: false
                      turn: black
                      checkers:
                      - e8
                      escapes: []
                      ruled_out:
                      - square: f7
                        reason: own_piece
                        by: []
                      - square: f8
                        reason: attacked
                        by:
                        - e8
                      - square: g7
                        reason: own_piece
                        by: []
                      - square: h7
                        reason: own_piece
                        by: []
                      - square: h8
                        reason: attacked
                        by:
                        - e8
                      pinned_defenders: []
                      summary: 'Checkmate: Black''s king on g8 cannot escape the rook on e8.'
                      fen: 4R1k1/5ppp/8/8/8/8/8/R5K1 b - - 1 1
                      diagram: /board.png?fen=4R1k1/5ppp/8/8/8/8/8/R5K1&lastMove=e1e8&check=g8&arrows=Re8g8&squares=f7,g7,h7,f8,h8&coordinates=true
                      warnings: []
                    summary: Re8# is checkmate.
                    fen: 6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1
                    diagram: /board.png?fen=6k1/5ppp/8/8/8/8/8/R3R1K1&arrows=Ge1e8&coordinates=true
                    warnings: []
                refuted:
                  value:
                    verdict: refuted
                    correct: false
                    move:
                      uci: a2a8
                      san: Ra8+
                    reply:
                      uci: h8h7
                      san: Kh7
                    after:
                      checkmate: false
                      check: true
                      stalemate: false
                      turn: black
                      checkers:
                      - a8
                      escapes:
                      - uci: h8g7
                        san: Kg7
                        kind: flee
                      - uci: h8h7
                        san: Kh7
                        kind: flee
                      ruled_out:
                      - square: g8
                        reason: attacked
                        by:
                        - a8
                      pinned_defenders: []
                      summary: 'Not mate: Kg7 or Kh7 escapes.'
                      fen: R6k/8/8/8/8/8/8/1R4K1 b - - 1 1
                      diagram: /board.png?fen=R6k/8/8/8/8/8/8/1R4K1&lastMove=a2a8&check=h8&arrows=Ra8h8,Gg7,Gh7&squares=g8&coordinates=true
                      warnings: []
                    summary: 'Ra8+ does not force mate in two: Kh7 holds.'
                    fen: 7k/8/8/8/8/8/R7/1R4K1 w - - 0 1
                    diagram: /board.png?fen=7k/8/8/8/8/8/R7/1R4K1&arrows=Ra2a8,Bh8h7&coordinates=true
                    warnings: []
                illegal:
                  value:
                    verdict: illegal
                    correct: false
                    move: null
                    reply: null
                    after: null
                    summary: '"Rh1" is illegal: the rook on e1 is blocked by the king on g1.'
                    fen: 6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1
                    diagram: /board.png?fen=6k1/5ppp/8/8/8/8/8/R3R1K1&coordinates=true
                    warnings: []
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
                invalid_pgn:
                  $ref: '#/components/examples/invalid_pgn'
                invalid_move:
                  $ref: '#/components/examples/invalid_move'
                illegal_move:
                  $ref: '#/components/examples/illegal_move'
                illegal_position:
                  $ref: '#/components/examples/illegal_position'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /batch:
    post:
      tags:
      - bulk
      operationId: batch
      summary: Ask many questions at once
      description: Answers up to 10,000 questions, in order. A bad item fails alone, with a pointer that starts at the body. Searches keep their own `timeout_ms` and share the request's search time; those that it does not reach are `unknown`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required:
              - requests
              properties:
                requests:
                  type: array
                  items:
                    oneOf:
                    - title: mate-count
                      type: object
                      required:
                      - question
                      - input
                      properties:
                        id:
                          type:
                          - string
                          - number
                          - 'null'
                          description: Yours to choose. The result repeats it.
                        question:
                          type: string
                          const: mate-count
                        input:
                          $ref: '#/components/schemas/MateCountRequest'
                      additionalProperties: false
                    - title: knight-escapes
                      type: object
                      required:
                      - question
                      - input
                      properties:
                        id:
                          type:
                          - string
                          - number
                          - 'null'
                          description: Yours to choose. The result repeats it.
                        question:
                          type: string
                          const: knight-escapes
                        input:
                          $ref: '#/components/schemas/KnightEscapesRequest'
                      additionalProperties: false
                    - title: checkmate-check
                      type: object
                      required:
                      - question
                      - input
                      properties:
                        id:
                          type:
                          - string
                          - number
                          - 'null'
                          description: Yours to choose. The result repeats it.
                        question:
                          type: string
                          const: checkmate-check
                        input:
                          $ref: '#/components/schemas/CheckmateCheckRequest'
                      additionalProperties: false
                    - title: mate-search
                      type: object
                      required:
                      - question
                      - input
                      properties:
                        id:
                          type:
                          - string
                          - number
                          - 'null'
                          description: Yours to choose. The result repeats it.
                        question:
                          type: string
                          const: mate-search
                        input:
                          $ref: '#/components/schemas/MateSearchRequest'
                      additionalProperties: false
                    - title: move-check
                      type: object
                      required:
                      - question
                      - input
                      properties:
                        id:
                          type:
                          - string
                          - number
                          - 'null'
                          description: Yours to choose. The result repeats it.
                        question:
                          type: string
                          const: move-check
                        input:
                          $ref: '#/components/schemas/MoveCheckRequest'
                      additionalProperties: false
            example:
              requests:
              - id: a
                question: mate-count
                input:
                  fen: 7k/P5pp/8/8/8/8/8/K7 w
              - id: 2
                question: checkmate-check
                input:
                  moves: e4 e5 Ke3
      responses:
        '200':
          description: An answer or an error for each item.
          content:
            application/json:
              schema:
                type: object
                required:
                - results
                properties:
                  results:
                    type: array
                    items:
                      oneOf:
                      - title: answer
                        type: object
                        required:
                        - id
                        - answer
                        properties:
                          id:
                            type:
                            - string
                            - number
                            - 'null'
                            description: Yours to choose. The result repeats it.
                          answer:
                            anyOf:
                            - $ref: '#/components/schemas/MateCountAnswer'
                            - $ref: '#/components/schemas/KnightEscapesAnswer'
                            - $ref: '#/components/schemas/CheckmateCheckAnswer'
                            - $ref: '#/components/schemas/MateSearchAnswer'
                            - $ref: '#/components/schemas/MoveCheckAnswer'
                      - title: error
                        type: object
                        required:
                        - id
                        - error
                        properties:
                          id:
                            type:
                            - string
                            - number
                            - 'null'
                            description: Yours to choose. The result repeats it.
                          error:
                            $ref: '#/components/schemas/Problem'
              example:
                results:
                - id: a
                  answer:
                    count: 2
                    mates:
                    - uci: a7a8q
                      san: a8=Q#
                    - uci: a7a8r
                      san: a8=R#
                    reason: null
                    summary: 'White has two mates in one: a8=Q# and a8=R#.'
                    fen: 7k/P5pp/8/8/8/8/8/K7 w - - 0 1
                    diagram: /board.png?fen=7k/P5pp/8/8/8/8/8/K7&arrows=Ga7a8&coordinates=true
                    warnings: []
                - id: 2
                  error:
                    type: urn:chess-arbiter:illegal_move
                    title: Illegal move
                    status: 422
                    detail: 'Move 2. "Ke3" is illegal: the king on e1 cannot reach e3.'
                    code: illegal_move
                    pointer: /requests/1/input/moves
        '400':
          description: The body is not JSON.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                malformed_json:
                  $ref: '#/components/examples/malformed_json'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /judge/{problem}:
    post:
      tags:
      - bulk
      operationId: judge
      summary: Answer a contest judge's raw text
      description: Takes a judge's input and gives its exact output. A client that prefers `application/json` to `text/plain` gets each case explained instead. Any whitespace, or none, separates tokens.
      parameters:
      - name: problem
        in: path
        required: true
        description: Whose format the text is in.
        schema:
          type: string
          enum:
          - mate-count
          - knight-escapes
          - checkmate-check
        example: mate-count
      requestBody:
        content:
          text/plain:
            schema:
              type: string
            examples:
              mate-count:
                value: |
                  f7
                  e4
                  h8
              knight-escapes:
                value: |
                  4c
                  2b
                  2c
                  3d
                  4f
                  5d
                  7a
                  7d
                  7g
                  0
              checkmate-check:
                value: |
                  2
                  Rb2 Wc3
                  Wa1
      responses:
        '200':
          description: One line, or one explanation, for each case.
          content:
            text/plain:
              schema:
                type: string
              examples:
                mate-count:
                  value: |
                    2
                knight-escapes:
                  value: |
                    Caso de Teste #1: 6 movimento(s).
                checkmate-check:
                  value: |
                    SIM
            application/json:
              schema:
                $ref: '#/components/schemas/ExplainedCases'
              examples:
                mate-count:
                  value:
                    cases:
                    - case: 1
                      line: 1
                      output: '2'
                      board: 7k/5K2/8/8/4Q3/8/8/8
                      answer:
                        count: 2
                        mates:
                        - uci: e4h1
                          san: Qh1#
                        - uci: e4h4
                          san: Qh4#
                        reason: null
                        summary: 'White has two mates in one: Qh1# and Qh4#.'
                        fen: 7k/5K2/8/8/4Q3/8/8/8 w - - 0 1
                        diagram: /board.png?fen=7k/5K2/8/8/4Q3/8/8/8&arrows=Ge4h1,Ge4h4&coordinates=true
                        warnings: []
                    warnings: []
                knight-escapes:
                  value:
                    cases:
                    - case: 1
                      line: 1
                      output: 'Caso de Teste #1: 6 movimento(s).'
                      board: 8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8
                      answer:
                        count: 6
                        knight: c4
                        escapes:
                        - a3
                        - a5
                        - b2
                        - d2
                        - d6
                        - e5
                        ruled_out:
                        - square: b6
                          reason: attacked
                          by:
                          - a7
                        - square: e3
                          reason: attacked
                          by:
                          - f4
                        summary: 'The knight on c4 has six safe moves: a3, a5, b2, d2, d6 and e5.'
                        fen: 8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8 w - - 0 1
                        diagram: /board.png?fen=8/p2p2p1/8/3p4/2N2p2/3p4/1pp5/8&arrows=Bc4,Gb2,Gd2,Ga3,Ga5,Ge5,Gd6&squares=e3,b6&coordinates=true
                        warnings: []
                    warnings: []
                checkmate-check:
                  value:
                    cases:
                    - case: 1
                      line: 1
                      output: SIM
                      board: 8/8/8/8/8/2k5/1q6/K7
                      answer:
                        checkmate: true
                        check: true
                        stalemate: false
                        turn: white
                        checkers:
                        - b2
                        escapes: []
                        ruled_out:
                        - square: a2
                          reason: attacked
                          by:
                          - b2
                        - square: b1
                          reason: attacked
                          by:
                          - b2
                        - square: b2
                          reason: attacked
                          by:
                          - c3
                        pinned_defenders: []
                        summary: 'Checkmate: White''s king on a1 cannot escape the queen on b2.'
                        fen: 8/8/8/8/8/2k5/1q6/K7 w - - 0 1
                        diagram: /board.png?fen=8/8/8/8/8/2k5/1q6/K7&check=a1&arrows=Rb2a1&squares=b1,a2,b2&coordinates=true
                        warnings: []
                    warnings: []
        '404':
          description: There is no such problem.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  $ref: '#/components/examples/not_found'
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '408':
          description: The body arrived too slowly.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  $ref: '#/components/examples/request_timeout'
        '413':
          description: Too many bytes, items, cases or plies. `detail` gives the limit and its setting.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  $ref: '#/components/examples/too_large'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_judge_input:
                  $ref: '#/components/examples/invalid_judge_input'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /board.png:
    get:
      tags:
      - pictures
      operationId: board_png
      summary: Draw a board as PNG
      description: Takes the query of Lichess's web-boardimage, and ignores other parameters. May be cached for a week.
      parameters:
      - name: fen
        in: query
        required: true
        description: Any placement, legal or not. Only the board is drawn.
        schema:
          type: string
        example: R5k1/5ppp/8/8/8/8/8/4R1K1
      - name: orientation
        in: query
        required: false
        description: The side at the bottom.
        schema:
          type: string
          enum:
          - white
          - black
          default: white
        example: white
      - name: size
        in: query
        required: false
        description: 'Width and height in pixels: 16 to 2,048 on a server with default limits.'
        schema:
          type: integer
          minimum: 8
          default: 360
        example: 360
      - name: lastMove
        in: query
        required: false
        description: A move whose squares are tinted. `lastmove` works too.
        schema:
          type: string
        example: a1a8
      - name: check
        in: query
        required: false
        description: A square that glows red.
        schema:
          type: string
        example: g8
      - name: arrows
        in: query
        required: false
        description: Arrows, and rings for single squares, in green (the default), blue, red or yellow.
        schema:
          type: string
        example: Ra8g8,Be1
      - name: squares
        in: query
        required: false
        description: Squares to cross out.
        schema:
          type: string
        example: f8,h8
      - name: coordinates
        in: query
        required: false
        description: Files and ranks along the edges.
        schema:
          type: boolean
          default: false
        example: true
      responses:
        '200':
          description: The picture.
          content:
            image/png:
              schema:
                type: string
                contentMediaType: image/png
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /board.svg:
    get:
      tags:
      - pictures
      operationId: board_svg
      summary: Draw a board as SVG
      description: Takes the query of Lichess's web-boardimage, and ignores other parameters. May be cached for a week.
      parameters:
      - name: fen
        in: query
        required: true
        description: Any placement, legal or not. Only the board is drawn.
        schema:
          type: string
        example: R5k1/5ppp/8/8/8/8/8/4R1K1
      - name: orientation
        in: query
        required: false
        description: The side at the bottom.
        schema:
          type: string
          enum:
          - white
          - black
          default: white
        example: white
      - name: size
        in: query
        required: false
        description: 'Width and height in pixels: 16 to 2,048 on a server with default limits.'
        schema:
          type: integer
          minimum: 8
          default: 360
        example: 360
      - name: lastMove
        in: query
        required: false
        description: A move whose squares are tinted. `lastmove` works too.
        schema:
          type: string
        example: a1a8
      - name: check
        in: query
        required: false
        description: A square that glows red.
        schema:
          type: string
        example: g8
      - name: arrows
        in: query
        required: false
        description: Arrows, and rings for single squares, in green (the default), blue, red or yellow.
        schema:
          type: string
        example: Ra8g8,Be1
      - name: squares
        in: query
        required: false
        description: Squares to cross out.
        schema:
          type: string
        example: f8,h8
      - name: coordinates
        in: query
        required: false
        description: Files and ranks along the edges.
        schema:
          type: boolean
          default: false
        example: true
      responses:
        '200':
          description: The picture.
          content:
            image/svg+xml:
              schema:
                type: string
              example: <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 800 800" width="360" height="360">…</svg>
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '422':
          description: The input cannot be answered. `detail` names the cause and the mend.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid_request:
                  $ref: '#/components/examples/invalid_request'
                invalid_fen:
                  $ref: '#/components/examples/invalid_fen'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
        '503':
          description: Overloaded. Try again after `Retry-After` seconds.
          headers:
            Retry-After:
              description: Seconds to wait.
              schema:
                type: integer
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                busy:
                  $ref: '#/components/examples/busy'
  /healthz:
    get:
      tags:
      - service
      operationId: health
      summary: Check that the server answers
      description: For probes. It does no chess.
      responses:
        '200':
          description: Check that the server answers
          content:
            application/json:
              schema:
                type: object
              example:
                status: ok
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
  /metrics:
    get:
      tags:
      - service
      operationId: metrics
      summary: Read the Prometheus metrics
      description: Requests and latency by route and status, searches, connections and buffered bytes.
      responses:
        '200':
          description: Read the Prometheus metrics
          content:
            application/openmetrics-text:
              schema:
                type: string
              example: chess_arbiter_requests_total{route="/mate-count",status="200"} 3
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
  /openapi.yaml:
    get:
      tags:
      - service
      operationId: openapi
      summary: Get this document
      description: OpenAPI 3.1.
      responses:
        '200':
          description: Get this document
          content:
            application/yaml:
              schema:
                type: object
              example:
                openapi: 3.1.0
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
  /docs:
    get:
      tags:
      - service
      operationId: docs
      summary: Browse this document
      description: Interactive API docs.
      responses:
        '200':
          description: Browse this document
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
  /:
    get:
      tags:
      - service
      operationId: home
      summary: Open the page
      description: A board to ask every question from.
      responses:
        '200':
          description: Open the page
          content:
            text/html:
              schema:
                type: string
              example: <!doctype html>
        '405':
          description: The route does not take this method.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  $ref: '#/components/examples/method_not_allowed'
        '500':
          description: A fault in the server.
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                internal:
                  $ref: '#/components/examples/internal'
components:
  schemas:
    AnswerBasics:
      type: object
      description: What every answer has.
      required:
      - summary
      - fen
      - diagram
      - warnings
      properties:
        summary:
          type: string
          description: One plain English sentence that a bot can post.
        fen:
          type:
          - string
          - 'null'
          description: The position answered for, as a canonical FEN. `null` where pieces share a square.
        diagram:
          type:
          - string
          - 'null'
          description: 'The `/board.png` URL that draws this answer: relative, unless the server has a public URL. `null` where `fen` is.'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
          description: Everything that was assumed or repaired.
    BlackPiece:
      type: object
      required:
      - piece
      - square
      properties:
        piece:
          $ref: '#/components/schemas/PieceName'
        square:
          $ref: '#/components/schemas/Square'
      additionalProperties: false
    CaseAnswer:
      oneOf:
      - $ref: '#/components/schemas/MateCountAnswer'
      - $ref: '#/components/schemas/KnightEscapesAnswer'
      - $ref: '#/components/schemas/CheckmateCheckAnswer'
      description: What the problem's JSON question answers.
    CheckmateCheckAnswer:
      allOf:
      - $ref: '#/components/schemas/AnswerBasics'
      - type: object
        required:
        - checkmate
        - check
        - stalemate
        - turn
        - checkers
        - escapes
        - ruled_out
        - pinned_defenders
        properties:
          checkmate:
            type: boolean
            description: The side to move is in check, with no legal move.
          check:
            type: boolean
            description: The side to move is in check.
          stalemate:
            type: boolean
            description: The side to move is not in check, and has no legal move.
          turn:
            $ref: '#/components/schemas/Turn'
          checkers:
            type: array
            items:
              $ref: '#/components/schemas/Square'
            description: The pieces that give check.
          escapes:
            type: array
            items:
              $ref: '#/components/schemas/Escape'
            description: Every legal reply to the check, sorted by `uci`. Empty when not in check.
          ruled_out:
            type: array
            items:
              $ref: '#/components/schemas/RuledOut'
            description: The neighbours that the king cannot step to, in check or not.
          pinned_defenders:
            type: array
            items:
              $ref: '#/components/schemas/PinnedDefender'
            description: The pieces that could take or block the checker but for a pin. Empty in double check.
    CheckmateCheckRequest:
      type: object
      description: Either `white_king` and `black_pieces`, with White to move, or a position.
      properties:
        white_king:
          oneOf:
          - $ref: '#/components/schemas/Square'
          - type: 'null'
        black_pieces:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/BlackPiece'
          description: Any black pieces, each on a square of its own. There need not be a king.
        fen:
          type:
          - string
          - 'null'
          description: |-
            A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or Chess.com
            analysis link. Not together with `pgn`.
        pgn:
          type:
          - string
          - 'null'
          description: One game, with or without tags. The position is the one after its main line.
        moves:
          oneOf:
          - $ref: '#/components/schemas/Moves'
            description: Played after `fen` or `pgn`, else from the start. `[]` is the starting position.
          - type: 'null'
        chess960:
          type:
          - boolean
          - 'null'
          description: Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
      additionalProperties: false
    ErrorCode:
      type: string
      description: 'What went wrong. Stable: match on this, not on `detail`.'
      enum:
      - malformed_json
      - not_found
      - method_not_allowed
      - request_timeout
      - too_large
      - invalid_request
      - invalid_judge_input
      - invalid_fen
      - invalid_pgn
      - invalid_move
      - illegal_move
      - illegal_position
      - internal
      - busy
    Escape:
      allOf:
      - $ref: '#/components/schemas/Move'
      - type: object
        required:
        - kind
        properties:
          kind:
            $ref: '#/components/schemas/EscapeKind'
    EscapeKind:
      type: string
      description: '`capture` takes a checker, en passant too; `flee` is any other king move.'
      enum:
      - capture
      - flee
      - block
    ExplainedCase:
      type: object
      required:
      - case
      - line
      - output
      - board
      - answer
      properties:
        case:
          type: integer
          format: int64
          description: Its number, from 1.
          minimum: 0
        line:
          type: integer
          format: int64
          description: The line of its first token.
          minimum: 0
        output:
          type: string
          description: The judge's line, without its line feed.
        board:
          type: string
          description: 'The board field of a FEN, even where pieces share a square: one of them is then left out.'
        answer:
          $ref: '#/components/schemas/CaseAnswer'
    ExplainedCases:
      type: object
      required:
      - cases
      - warnings
      properties:
        cases:
          type: array
          items:
            $ref: '#/components/schemas/ExplainedCase'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
    IncorrectReason:
      type: string
      description: The first that applies. `stalemate` only where White has no mate in one.
      enum:
      - same_square
      - kings_adjacent
      - checkmate
      - check
      - stalemate
    KnightEscapesAnswer:
      allOf:
      - $ref: '#/components/schemas/AnswerBasics'
      - type: object
        required:
        - count
        - knight
        - escapes
        - ruled_out
        properties:
          count:
            type: integer
            description: How many safe destinations there are.
            minimum: 0
          knight:
            $ref: '#/components/schemas/Square'
            description: The knight answered for.
          escapes:
            type: array
            items:
              $ref: '#/components/schemas/Square'
            description: The destinations that no enemy piece attacks once the knight stands there. A pinned piece still attacks.
          ruled_out:
            type: array
            items:
              $ref: '#/components/schemas/RuledOut'
            description: Every other destination.
    KnightEscapesRequest:
      type: object
      description: Either `knight` and `pawns`, or a position. A `fen` without `moves` need not be legal chess here.
      properties:
        knight:
          oneOf:
          - $ref: '#/components/schemas/Square'
            description: With a position it may be of either colour, and left out where the side to move has exactly one.
          - type: 'null'
        pawns:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Square'
          description: Any number of black pawns, which attack toward rank 1.
        fen:
          type:
          - string
          - 'null'
          description: |-
            A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or Chess.com
            analysis link. Not together with `pgn`.
        pgn:
          type:
          - string
          - 'null'
          description: One game, with or without tags. The position is the one after its main line.
        moves:
          oneOf:
          - $ref: '#/components/schemas/Moves'
            description: Played after `fen` or `pgn`, else from the start. `[]` is the starting position.
          - type: 'null'
        chess960:
          type:
          - boolean
          - 'null'
          description: Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
      additionalProperties: false
    MateCountAnswer:
      allOf:
      - $ref: '#/components/schemas/AnswerBasics'
      - type: object
        required:
        - count
        - mates
        - reason
        properties:
          count:
            type: integer
            format: int32
            description: Mates in one for the side to move. -1 only with piece fields, for an incorrect position.
            minimum: -1
          mates:
            type: array
            items:
              $ref: '#/components/schemas/Move'
            description: Those moves, sorted by `uci`. Each promotion piece is a move of its own.
          reason:
            oneOf:
            - $ref: '#/components/schemas/IncorrectReason'
              description: Why `count` is -1, else `null`.
            - type: 'null'
    MateCountRequest:
      type: object
      description: Either the three squares, with White to move, or a position.
      properties:
        white_king:
          oneOf:
          - $ref: '#/components/schemas/Square'
          - type: 'null'
        white_queen:
          oneOf:
          - $ref: '#/components/schemas/Square'
          - type: 'null'
        black_king:
          oneOf:
          - $ref: '#/components/schemas/Square'
          - type: 'null'
        fen:
          type:
          - string
          - 'null'
          description: |-
            A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or Chess.com
            analysis link. Not together with `pgn`.
        pgn:
          type:
          - string
          - 'null'
          description: One game, with or without tags. The position is the one after its main line.
        moves:
          oneOf:
          - $ref: '#/components/schemas/Moves'
            description: Played after `fen` or `pgn`, else from the start. `[]` is the starting position.
          - type: 'null'
        chess960:
          type:
          - boolean
          - 'null'
          description: Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
      additionalProperties: false
    MateSearchAnswer:
      allOf:
      - $ref: '#/components/schemas/AnswerBasics'
      - type: object
        required:
        - status
        - mate_in
        - keys
        - complete
        - line
        - no_mate_within
        properties:
          status:
            $ref: '#/components/schemas/SearchStatus'
          mate_in:
            type:
            - integer
            - 'null'
            format: int32
            description: The length of the shortest forced mate, proved.
            minimum: 0
          keys:
            type: array
            items:
              $ref: '#/components/schemas/Move'
            description: Every first move that mates in `mate_in`, sorted by `uci`.
          complete:
            type: boolean
            description: 'False where time ran out: `keys` may then lack some, and `line` may be a prefix.'
          line:
            type: array
            items:
              $ref: '#/components/schemas/Move'
            description: 'Best attack against the longest defence: `2 * mate_in - 1` moves.'
          no_mate_within:
            type: integer
            format: int32
            description: The most moves within which it proved that there is no mate.
            minimum: 0
    MateSearchRequest:
      type: object
      description: A position, and how far and how long to search.
      properties:
        max_moves:
          type:
          - integer
          - 'null'
          format: int32
          description: The longest mate to look for, in the attacker's moves. At most 16 on a server with default limits.
          default: 3
          minimum: 1
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: Above the server's limit it is lowered, with the warning `timeout_lowered`.
          default: 1000
          minimum: 1
        fen:
          type:
          - string
          - 'null'
          description: |-
            A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or Chess.com
            analysis link. Not together with `pgn`.
        pgn:
          type:
          - string
          - 'null'
          description: One game, with or without tags. The position is the one after its main line.
        moves:
          oneOf:
          - $ref: '#/components/schemas/Moves'
            description: Played after `fen` or `pgn`, else from the start. `[]` is the starting position.
          - type: 'null'
        chess960:
          type:
          - boolean
          - 'null'
          description: Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
      additionalProperties: false
    Move:
      type: object
      description: A legal move, in both notations.
      required:
      - uci
      - san
      properties:
        uci:
          type: string
          description: Castling is `e1g1`; in Chess960 the king takes its rook, `e1h1`.
          examples:
          - e4h4
        san:
          type: string
          examples:
          - Qh4#
    MoveCheckAnswer:
      allOf:
      - $ref: '#/components/schemas/AnswerBasics'
      - type: object
        required:
        - verdict
        - correct
        - move
        - reply
        - after
        properties:
          verdict:
            $ref: '#/components/schemas/MoveVerdict'
          correct:
            type:
            - boolean
            - 'null'
            description: True for `checkmate` and `mate_follows`, `null` for `unknown`, else false.
          move:
            oneOf:
            - $ref: '#/components/schemas/Move'
              description: The move, `null` if it is illegal.
            - type: 'null'
          reply:
            oneOf:
            - $ref: '#/components/schemas/Move'
              description: For `mate_follows` the longest defence, for `refuted` a defence that holds.
            - type: 'null'
          after:
            oneOf:
            - $ref: '#/components/schemas/CheckmateCheckAnswer'
              description: The `/checkmate-check` answer after the move, `null` if it is illegal.
            - type: 'null'
    MoveCheckRequest:
      type: object
      description: The position before the move, the move, and the mate that it should force.
      required:
      - move
      properties:
        move:
          type: string
          description: The move to judge, in SAN or UCI.
        mate_in:
          type:
          - integer
          - 'null'
          format: int32
          description: The mate that it should force, this move included. At most 16 on a server with default limits.
          default: 1
          minimum: 1
        timeout_ms:
          type:
          - integer
          - 'null'
          format: int64
          description: Above the server's limit it is lowered, with the warning `timeout_lowered`.
          default: 1000
          minimum: 1
        fen:
          type:
          - string
          - 'null'
          description: |-
            A FEN as people paste it: board only, an EPD line, a `[FEN "…"]` tag, or a Lichess or Chess.com
            analysis link. Not together with `pgn`.
        pgn:
          type:
          - string
          - 'null'
          description: One game, with or without tags. The position is the one after its main line.
        moves:
          oneOf:
          - $ref: '#/components/schemas/Moves'
            description: Played after `fen` or `pgn`, else from the start. `[]` is the starting position.
          - type: 'null'
        chess960:
          type:
          - boolean
          - 'null'
          description: Chess960 castling. Shredder letters, a Variant tag or a Chess960 link also turn it on.
      additionalProperties: false
    MoveVerdict:
      type: string
      description: |-
        `mate_follows`: within `mate_in`. `illegal`: readable, but cannot be played; `summary` says why. `unknown`: time
        ran out.
      enum:
      - checkmate
      - mate_follows
      - refuted
      - stalemate
      - illegal
      - unknown
    Moves:
      oneOf:
      - type: string
      - type: array
        items:
          type: string
      description: 'Moves in SAN or UCI: an array, or one string split on spaces and commas, move numbers allowed.'
    PieceName:
      type: string
      description: |-
        `pawn`, `knight`, `bishop`, `rook`, `queen` or `king`, in any letter case. A single letter is refused: the
        judge's `R` is a queen.
      examples:
      - rook
      - pawn
      - knight
      - bishop
      - queen
      - king
    PinnedDefender:
      type: object
      required:
      - square
      - by
      properties:
        square:
          $ref: '#/components/schemas/Square'
        by:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The pieces that pin it.
    Problem:
      type: object
      description: An error, as RFC 9457 lays it out.
      required:
      - type
      - title
      - status
      - detail
      - code
      properties:
        type:
          type: string
          description: A URN made from `code`.
        title:
          type: string
          description: '`code` in words.'
        status:
          type: integer
          format: int32
          description: The HTTP status.
          minimum: 0
        detail:
          type: string
          description: The cause, and how to mend it.
        code:
          $ref: '#/components/schemas/ErrorCode'
        pointer:
          type: string
          description: A JSON Pointer to the field at fault, such as `/pawns/3`.
        line:
          type: integer
          format: int64
          description: The line in the text at fault, from 1.
          minimum: 0
        column:
          type: integer
          format: int64
          description: The column, in characters from 1.
          minimum: 0
        case:
          type: integer
          format: int64
          description: The judge case at fault, from 1.
          minimum: 0
    RuledOut:
      type: object
      description: A square that the piece cannot safely go to.
      required:
      - square
      - reason
      - by
      properties:
        square:
          $ref: '#/components/schemas/Square'
        reason:
          $ref: '#/components/schemas/RuledOutReason'
        by:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The pieces that give the check or the attack. Empty for `own_piece` and `enemy_king`.
    RuledOutReason:
      type: string
      description: 'The first that applies. `exposes_king`: its own king would be in check.'
      enum:
      - own_piece
      - enemy_king
      - exposes_king
      - attacked
    SearchStatus:
      type: string
      description: '`no_mate` is proved, within `max_moves`. `unknown` means that time ran out.'
      enum:
      - mate
      - no_mate
      - unknown
    Square:
      type: string
      description: A square, such as `e4`. On input `E4`, `4e` and surrounding spaces are fine.
      examples:
      - e4
      pattern: ^\s*([a-hA-H][1-8]|[1-8][a-hA-H])\s*$
    Turn:
      type: string
      description: The side to move.
      enum:
      - white
      - black
    Warning:
      type: object
      description: Something that was assumed, repaired or left out on the way to the answer.
      required:
      - code
      - detail
      properties:
        code:
          $ref: '#/components/schemas/WarningCode'
        detail:
          type: string
          description: What was done, and how to avoid it.
    WarningCode:
      type: string
      description: What a warning is about. Stable.
      enum:
      - side_to_move_assumed
      - castling_assumed
      - castling_dropped
      - en_passant_dropped
      - unreachable_position
      - timeout_lowered
      - trailing_text_ignored
  examples:
    malformed_json:
      summary: Malformed JSON
      value:
        type: urn:chess-arbiter:malformed_json
        title: Malformed JSON
        status: 400
        detail: 'The body is not JSON: expected value. Check the quotes, commas and brackets there; write line breaks in a string as \n.'
        code: malformed_json
        line: 1
        column: 9
    request_timeout:
      summary: Request timeout
      value:
        type: urn:chess-arbiter:request_timeout
        title: Request timeout
        status: 408
        detail: The body did not arrive within 30000 ms. Send it faster, check its Content-Length, or raise --body-timeout-ms (ARBITER_BODY_TIMEOUT_MS).
        code: request_timeout
    too_large:
      summary: Too large
      value:
        type: urn:chess-arbiter:too_large
        title: Too large
        status: 413
        detail: The body is over the limit of 262144 bytes. Send less, or raise --max-body-bytes (ARBITER_MAX_BODY_BYTES).
        code: too_large
    invalid_request:
      summary: Invalid request
      value:
        type: urn:chess-arbiter:invalid_request
        title: Invalid request
        status: 422
        detail: '/white_king: found string "z9", expected a square from "a1" to "h8".'
        code: invalid_request
        pointer: /white_king
    invalid_fen:
      summary: Invalid FEN
      value:
        type: urn:chess-arbiter:invalid_fen
        title: Invalid FEN
        status: 422
        detail: Rank 7 of the FEN, "5pppp", has nine squares; it needs eight.
        code: invalid_fen
        pointer: /fen
    invalid_pgn:
      summary: Invalid PGN
      value:
        type: urn:chess-arbiter:invalid_pgn
        title: Invalid PGN
        status: 422
        detail: '"Sf3" is not a move: write SAN with the English letters KQRBN (Nf3, exd5, O-O, a8=Q), or UCI (g1f3, a7a8q). Comments go in braces.'
        code: invalid_pgn
        pointer: /pgn
        line: 1
        column: 13
    invalid_move:
      summary: Invalid move
      value:
        type: urn:chess-arbiter:invalid_move
        title: Invalid move
        status: 422
        detail: 'Move 1. "Rc1" is ambiguous: write Rac1 or Rec1.'
        code: invalid_move
        pointer: /moves/0
    illegal_move:
      summary: Illegal move
      value:
        type: urn:chess-arbiter:illegal_move
        title: Illegal move
        status: 422
        detail: 'Move 2. "Ke3" is illegal: the king on e1 cannot reach e3.'
        code: illegal_move
        pointer: /moves/2
    illegal_position:
      summary: Illegal position
      value:
        type: urn:chess-arbiter:illegal_position
        title: Illegal position
        status: 422
        detail: 'Black is in check from the rook on a8, but White is to move: if it is Black''s turn, put b after the board.'
        code: illegal_position
        pointer: /fen
    busy:
      summary: Busy
      value:
        type: urn:chess-arbiter:busy
        title: Busy
        status: 503
        detail: The server has no room for more searches. Try again after the seconds in Retry-After.
        code: busy
    not_found:
      summary: Not found
      value:
        type: urn:chess-arbiter:not_found
        title: Not found
        status: 404
        detail: There is no judge problem "sudoku". Choose mate-count, knight-escapes or checkmate-check.
        code: not_found
    invalid_judge_input:
      summary: Invalid judge input
      value:
        type: urn:chess-arbiter:invalid_judge_input
        title: Invalid judge input
        status: 422
        detail: 'Line 1, column 7, case 1: found "h9", expected the black king''s square, a1 to h8.'
        code: invalid_judge_input
        line: 1
        column: 7
        case: 1
    method_not_allowed:
      summary: Method not allowed
      value:
        type: urn:chess-arbiter:method_not_allowed
        title: Method not allowed
        status: 405
        detail: '"/mate-count" does not take "PUT". The Allow header lists what it takes; curl sends a POST when given -d.'
        code: method_not_allowed
    internal:
      summary: Internal error
      value:
        type: urn:chess-arbiter:internal
        title: Internal error
        status: 500
        detail: The server failed on this request. Please report it with the X-Request-Id header.
        code: internal
