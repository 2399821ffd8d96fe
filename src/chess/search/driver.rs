//! Narrows the length of a mate from both sides, by giving the two searches turns.
//!
//! The exhaustive search rules out one length after another. The guided search looks for any mate,
//! then for a shorter one. Turns are counted in work, not in time, so every run is the same.

use std::collections::VecDeque;

use shakmaty::Color;

use super::draws::Draws;
use super::exhaustive::{Exhaustive, ordered_attacks};
use super::guided::{EXHAUSTIVE_UP_TO, FOR_FIVE_PIECES, Guided, MatingLine, TRAINED};
use super::material::defences_by_material;
use super::state::State;
use crate::chess::board::{ATTACKER, BoardMove, DEFENDER};
use crate::chess::endgame::TableReader;
use crate::chess::{DrawRules, SearchLimits, Stopped};

/// The exhaustive search's first turn: enough for most mates in four.
const HEAD_START: u64 = 50_000;
/// The same where any mate will do.
const SHORT_HEAD_START: u64 = 2_000;
/// With four pieces the search goes first, for about four milliseconds, so that a short mate never
/// waits for a table to be built.
const WORK_BEFORE_TABLES: u64 = 8_000;
/// For looking at one defence that a player would choose.
const WORK_PER_DEFENCE: u64 = 20_000;
/// A mate counts as near while the guided search's estimate, times the work done, is less. In the last
/// positions of real games, that gives up after a median of about ten milliseconds.
const NEAR_MATE: f32 = 1e9;
/// With so few lengths left to rule out, the exhaustive search is close to the whole answer.
const NEARLY_CLOSED: u8 = 2;

/// Both searches, with all that they have learnt.
pub(super) struct Searches<'a> {
    pub exhaustive: Exhaustive<'a>,
    /// Built only once a search has outlasted the head start.
    guided: Option<Box<Guided<'static>>>,
    graph_bytes: usize,
}

impl<'a> Searches<'a> {
    /// Half of the memory goes to the transposition table, and half to the guided search's graph.
    pub fn new(
        limits: SearchLimits<'a>,
        endgames: TableReader<'a>,
        rules: &DrawRules,
        attacker: Color,
    ) -> Self {
        let table_bytes = limits.table_bytes / 2;
        let draws = Draws::new(rules, attacker);
        Self {
            exhaustive: Exhaustive::new(table_bytes, limits.budget, endgames, draws),
            guided: None,
            graph_bytes: table_bytes,
        }
    }

    /// The guided search's mate within `moves`, with its line. `None` if it has given up.
    fn guided_line<const SIDE: usize>(
        &mut self,
        root: &State,
        moves: u8,
    ) -> Result<Option<MatingLine>, Stopped> {
        let networks = match self.exhaustive.endgames.is_one_capture_away(&root.board) {
            true => &FOR_FIVE_PIECES,
            false => &TRAINED,
        };
        let new_search = || Box::new(Guided::new(self.graph_bytes, networks));
        let guided = self.guided.get_or_insert_with(new_search);
        guided.mating_line::<SIDE>(&mut self.exhaustive, root, moves)
    }
}

/// The search of one position, and what it has proved so far.
pub(super) struct Driver<'s, 'a, const SIDE: usize> {
    searches: &'s mut Searches<'a>,
    /// `SIDE` is to move.
    root: State,
    max_moves: u8,
    shortest: bool,
    /// The attacker's first moves still to try at the next length.
    untried: Option<VecDeque<BoardMove>>,
    /// The guided search is of no use at this length and below.
    given_up_at: u8,
    /// A line from the guided search may not have the longest defence.
    is_line_guided: bool,
    /// Whether to look no further once the guided search sees no mate near.
    pub only_near_mates: bool,

    pub no_mate_within: u8,
    pub mate_within: Option<u8>,
    /// Ends in mate within `mate_within`.
    pub line: Vec<BoardMove>,
    /// With the attacker to move: the first moves, other than `line`'s, that mate as soon.
    pub other_keys: Vec<BoardMove>,
    /// With the defender to move: a move that lasts longer than `no_mate_within`.
    pub holding: Option<BoardMove>,
}

impl<'s, 'a, const SIDE: usize> Driver<'s, 'a, SIDE> {
    /// The game must not be over at `root`.
    pub fn new(searches: &'s mut Searches<'a>, root: State, max_moves: u8, shortest: bool) -> Self {
        Self {
            searches,
            root,
            max_moves,
            shortest,
            untried: None,
            given_up_at: EXHAUSTIVE_UP_TO,
            is_line_guided: false,
            only_near_mates: false,
            no_mate_within: 0,
            mate_within: None,
            line: Vec::new(),
            other_keys: Vec::new(),
            holding: None,
        }
    }

    /// The length of the shortest mate, once the bounds have met.
    pub fn mate_in(&self) -> Option<u8> {
        self.mate_within
            .filter(|&moves| moves == self.no_mate_within + 1)
    }

    /// The longest mate that is still worth looking for.
    fn target(&self) -> u8 {
        self.mate_within.map_or(self.max_moves, |moves| moves - 1)
    }

    fn is_settled(&self) -> bool {
        self.no_mate_within >= self.target() || !self.shortest && self.mate_within.is_some()
    }

    fn wants_guided_search(&self) -> bool {
        !self.is_settled() && self.target() > self.given_up_at
    }

    /// Runs until the bounds meet, or until any mate is proved if that is enough. With the
    /// defender to move, it must have no draw at hand.
    pub fn narrow(&mut self) -> Result<(), Stopped> {
        let exhaustive = &mut self.searches.exhaustive;
        let started = exhaustive.work.spent();
        if SIDE == DEFENDER {
            self.holding = exhaustive.holding_defence(&self.root, 0)?;
        }
        if exhaustive.endgames.covers(&self.root.board) {
            return self.solve_ending();
        }
        let head_start = if self.shortest && !self.only_near_mates {
            HEAD_START
        } else {
            SHORT_HEAD_START
        };
        self.take_turn(head_start, Self::rule_out)?;
        while self.wants_guided_search() {
            // Rounds grow, so that a search gets further even if it has no room to remember.
            let round = (self.searches.exhaustive.work.spent() - started) / 4;
            let guided_work = round * self.guided_percent() / 100;
            self.take_turn(guided_work, Self::shorten)?;
            let exhaustive_work = round * (100 - self.guided_percent()) / 100;
            self.take_turn(exhaustive_work, Self::rule_out)?;
            let is_far = || self.estimate() * (4 * round) as f32 > NEAR_MATE;
            if self.only_near_mates && self.mate_within.is_none() && is_far() {
                self.max_moves = self
                    .max_moves
                    .min(self.no_mate_within.max(EXHAUSTIVE_UP_TO));
            }
        }
        self.take_turn(u64::MAX, Self::rule_out)?;
        match self.mate_in() {
            Some(moves) if self.is_line_guided && (self.shortest || SIDE == DEFENDER) => {
                self.set_main_line(self.line[0], moves)
            }
            _ => Ok(()),
        }
    }

    /// With the tables as its leaves, the exhaustive search is quick at any length.
    fn solve_ending(&mut self) -> Result<(), Stopped> {
        let exhaustive = &mut self.searches.exhaustive;
        let distance = exhaustive
            .endgames
            .distance(&self.root.board, ATTACKER, 0)?;
        if distance.is_none() {
            let work = WORK_BEFORE_TABLES.saturating_sub(exhaustive.work.spent());
            self.take_turn(work, Self::rule_out)?;
            if self.is_settled() {
                return Ok(());
            }
        }
        self.searches.exhaustive.endgames.builds_at_once = true;
        self.take_turn(u64::MAX, Self::rule_out)
    }

    /// Runs only the guided search, for `work` more.
    pub fn probe(&mut self, work: u64) -> Result<(), Stopped> {
        self.given_up_at = 0;
        self.searches.exhaustive.work.start_search(u64::MAX);
        self.take_turn(work, Self::shorten)?;
        match self.searches.exhaustive.work.should_stop() {
            true => Err(Stopped),
            false => Ok(()),
        }
    }

    /// What the guided search expects a proof to cost: infinite once it has given up.
    pub fn estimate(&self) -> f32 {
        if !self.wants_guided_search() {
            return f32::INFINITY;
        }
        let guided = self.searches.guided.as_ref();
        let cost = guided.and_then(|guided| guided.cost(&self.root, SIDE, self.max_moves));
        cost.unwrap_or(f32::MAX)
    }

    /// The guided search's share of a round: large while it alone can give an answer soon.
    fn guided_percent(&self) -> u64 {
        let is_nearly_closed = self.target().saturating_sub(self.no_mate_within) <= NEARLY_CLOSED;
        match (self.shortest, is_nearly_closed, self.mate_within) {
            (false, false, _) => 95,
            (false, true, _) => 75,
            (true, false, None) => 90,
            (true, false, Some(_)) => 25,
            (true, true, None) => 10,
            (true, true, Some(_)) => 3,
        }
    }

    fn take_turn(
        &mut self,
        work: u64,
        search: fn(&mut Self) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        self.searches.exhaustive.work.start_turn(work);
        match search(self) {
            Err(Stopped) if self.searches.exhaustive.work.is_turn_over() => Ok(()),
            ended => ended,
        }
    }

    /// The guided search's turn: lowers `mate_within`.
    fn shorten(&mut self) -> Result<(), Stopped> {
        while self.wants_guided_search() {
            let target = self.target();
            match self.searches.guided_line::<SIDE>(&self.root, target)? {
                Some((moves, line)) => {
                    self.mate_within = Some(moves);
                    self.line = line;
                    self.is_line_guided = true;
                }
                None => self.given_up_at = target,
            }
        }
        Ok(())
    }

    /// The exhaustive search's turn: raises `no_mate_within`.
    fn rule_out(&mut self) -> Result<(), Stopped> {
        while !self.is_settled() {
            let moves = self.no_mate_within + 1;
            // What is known already may rule out longer mates too.
            let known = if SIDE == ATTACKER {
                let known = self.searches.exhaustive.known_bounds(&self.root, moves)?;
                if known.no_mate_within < moves
                    && let Some(key) = self.next_key(moves)?
                {
                    return self.set_main_line(key, moves);
                }
                self.untried = None;
                known
            } else {
                let exhaustive = &mut self.searches.exhaustive;
                exhaustive.work.spend(1)?;
                let Some(defence) = exhaustive.holding_defence(&self.root, moves)? else {
                    return self.set_main_line(BoardMove::NONE, moves);
                };
                self.holding = Some(defence);
                exhaustive.known_bounds(&self.root.after::<DEFENDER>(defence), moves)?
            };
            self.no_mate_within = known.no_mate_within.clamp(moves, self.target());
        }
        Ok(())
    }

    /// The next untried first move that mates within `moves`.
    fn next_key(&mut self, moves: u8) -> Result<Option<BoardMove>, Stopped> {
        let exhaustive = &mut self.searches.exhaustive;
        if self.untried.is_none() && moves <= 2 {
            // Most positions have no such mate, and this shows it without trying every move.
            exhaustive.work.spend(1)?;
            if exhaustive.find_mate(&self.root, moves)?.is_none() {
                return Ok(None);
            }
        }
        let list = || ordered_attacks(&self.root.board, BoardMove::NONE, moves).into();
        let untried = self.untried.get_or_insert_with(list);
        while let Some(&attack) = untried.front() {
            // Trying a mate in one costs next to nothing.
            exhaustive.work.spend(u64::from(moves > 1))?;
            let is_key = exhaustive.forces_mate(&self.root, attack, moves)?;
            untried.pop_front();
            if is_key {
                return Ok(Some(attack));
            }
        }
        Ok(None)
    }

    /// Records that the shortest mate takes `moves`, with a line of best attack against the longest
    /// defence. `key` starts it if the attacker is to move.
    fn set_main_line(&mut self, key: BoardMove, moves: u8) -> Result<(), Stopped> {
        let exhaustive = &mut self.searches.exhaustive;
        exhaustive.work.start_turn(u64::MAX);
        let (mut line, mut state, moves_left) = match SIDE {
            ATTACKER => (vec![key], self.root.after::<ATTACKER>(key), moves - 1),
            _ => (Vec::new(), self.root, moves),
        };
        for left in (1..=moves_left).rev() {
            let defence = exhaustive.holding_defence(&state, left - 1)?;
            let defence = defence.expect("no shorter mate exists");
            state = state.after::<DEFENDER>(defence);
            let mate = exhaustive.find_mate(&state, left)?;
            let attack = exhaustive.first_move(&state, mate.expect("the mate was proved"))?;
            state = state.after::<ATTACKER>(attack);
            line.extend([defence, attack]);
        }
        self.line = line;
        self.mate_within = Some(moves);
        self.is_line_guided = false;
        Ok(())
    }
}

impl Driver<'_, '_, ATTACKER> {
    /// Fills `other_keys`, once the shortest mate is known to take `moves`.
    pub fn find_every_key(&mut self, moves: u8) -> Result<(), Stopped> {
        while let Some(key) = self.next_key(moves)? {
            if key != self.line[0] {
                self.other_keys.push(key);
            }
        }
        Ok(())
    }
}

impl Driver<'_, '_, DEFENDER> {
    pub fn drawing_defence(&self) -> Option<BoardMove> {
        self.searches.exhaustive.draws.drawing_defence(&self.root)
    }

    /// The best defence in material that is proved to last `at_least` moves, and that a short search
    /// does not find mated within `max_moves`.
    pub fn sensible_defence(&mut self, at_least: u8) -> Result<Option<BoardMove>, Stopped> {
        let exhaustive = &mut self.searches.exhaustive;
        for defence in defences_by_material(&self.root, &exhaustive.draws, &mut exhaustive.work)? {
            let after = self.root.after::<DEFENDER>(defence);
            exhaustive.work.start_turn(WORK_PER_DEFENCE);
            let holds = exhaustive.draws.is_drawn_by_defence(&after)
                || match exhaustive.find_mate(&after, self.max_moves) {
                    Ok(mate) => mate.is_none(),
                    Err(Stopped) if exhaustive.work.is_turn_over() => {
                        exhaustive.table.get(&after).no_mate_within >= at_least
                    }
                    Err(Stopped) => return Err(Stopped),
                };
            if holds {
                return Ok(Some(defence));
            }
        }
        Ok(None)
    }
}
