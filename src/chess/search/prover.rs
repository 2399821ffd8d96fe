//! The search itself: a mate holds if some attack beats every defence.

use std::ops::ControlFlow;

use super::node::{ATTACKER, DEFENDER, Node, Step};
use super::ordering::{self, Glance};
use super::table::{Key, Table};
use super::two_mover::TwoMover;

/// Positions between two looks at the stop signal.
const POLL_INTERVAL: u32 = 64;
/// With fewer moves left, searching a position again is quicker than fetching it from memory.
const REMEMBERED_FROM: u8 = 3;
/// With fewer moves left, a careful order of moves costs more than it saves.
const STUDIED_FROM: u8 = 4;

#[derive(Debug)]
pub(super) struct Stopped;

pub(super) struct Prover<'a> {
    table: Table,
    two_mover: TwoMover,
    stop: &'a dyn Fn() -> bool,
    visited: u32,
    /// By the attacker's moves left: the defence that held last.
    killers: [Step; 256],
    /// The rated defences of every position on the current path.
    defences: Vec<(i32, Step)>,
}

impl<'a> Prover<'a> {
    pub fn new(table_bytes: usize, stop: &'a dyn Fn() -> bool) -> Self {
        let (table, two_mover) = (Table::new(table_bytes), TwoMover::new());
        Self {
            table,
            two_mover,
            stop,
            visited: 0,
            killers: [Step::NONE; 256],
            defences: Vec::new(),
        }
    }

    pub fn poll(&self) -> Result<(), Stopped> {
        if (self.stop)() { Err(Stopped) } else { Ok(()) }
    }

    /// Whether `attack`, and at most `moves - 1` more, mate against every defence.
    #[inline]
    pub fn forces_mate(&mut self, node: &Node, attack: Step, moves: u8) -> Result<bool, Stopped> {
        let after = node.after::<ATTACKER>(attack);
        Ok(match moves {
            1 => after.is_checkmate(),
            2 => self.two_mover.is_lost(&after, attack),
            _ => self.holding_defence(&after, moves - 1)?.is_none() && !is_stalemate(&after),
        })
    }

    /// An attack that mates within `moves`.
    pub fn first_key(&mut self, node: &Node, moves: u8) -> Result<Option<Step>, Stopped> {
        self.visited = self.visited.wrapping_add(1);
        if self.visited.is_multiple_of(POLL_INTERVAL) {
            self.poll()?;
        }
        if moves == 2 {
            return Ok(self.two_mover.first_key(node));
        }
        let attempt = |attack| match self.forces_mate(node, attack, moves) {
            Ok(false) => ControlFlow::Continue(()),
            outcome => ControlFlow::Break(outcome.map(|_| attack)),
        };
        let found = match moves {
            STUDIED_FROM.. => ordering::attacks(node).into_iter().try_for_each(attempt),
            _ => node.visit_moves::<ATTACKER, _>(attempt),
        };
        found.break_value().transpose()
    }

    /// A defence after which there is no mate within `moves`.
    pub fn holding_defence(&mut self, node: &Node, moves: u8) -> Result<Option<Step>, Stopped> {
        let killer = self.killers[usize::from(moves)];
        if moves == 2
            && let Some(after) = node
                .after_remembered(killer)
                .filter(|after| after.checkers(ATTACKER).any())
            && !self.has_mate(&after, moves)?
        {
            return Ok(Some(killer));
        }
        let start = self.defences.len();
        let mut holding = self.rate_defences(node, killer, moves).break_value();
        while holding.is_none()
            && let Some(best) =
                (start..self.defences.len()).max_by_key(|&index| self.defences[index].0)
        {
            let (_, defence) = self.defences.swap_remove(best);
            if !self.has_mate(&node.after::<DEFENDER>(defence), moves)? {
                self.killers[usize::from(moves)] = defence;
                holding = Some(defence);
            }
        }
        self.defences.truncate(start);
        Ok(holding)
    }

    /// Lists the defences to try, unless the table knows one that holds.
    #[inline]
    fn rate_defences(&mut self, node: &Node, killer: Step, moves: u8) -> ControlFlow<Step> {
        let (glance, start) = (Glance::new(node, killer, moves), self.defences.len());
        node.for_each_move::<DEFENDER>(|defence| {
            self.defences.push((glance.rate(defence), defence))
        });
        let listed = &mut self.defences[start..];
        if moves >= REMEMBERED_FROM {
            for &(_, defence) in listed.iter() {
                if self
                    .table
                    .get(&Key::of(&node.after::<DEFENDER>(defence)))
                    .no_mate_within
                    >= moves
                {
                    return ControlFlow::Break(defence);
                }
            }
        }
        if moves >= STUDIED_FROM {
            for (rating, defence) in listed {
                *rating += ordering::rate_outcome(&node.after::<DEFENDER>(*defence));
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the attacker, to move, mates within `moves`.
    fn has_mate(&mut self, node: &Node, moves: u8) -> Result<bool, Stopped> {
        if moves == 0 || !node.sides[ATTACKER].more_than_one() {
            return Ok(false);
        }
        if moves < REMEMBERED_FROM {
            return Ok(
                node.has_mate_in_one() || moves > 1 && self.first_key(node, moves)?.is_some()
            );
        }
        // Shorter mates are tried first, being far cheaper to find. Each failure is stored before
        // the next try, so a line that repeats this position is cut off by a bound already proved.
        let key = Key::of(node);
        let mut bounds = self.table.get(&key);
        while bounds.no_mate_within < moves && moves < bounds.mate_within {
            let length = (bounds.no_mate_within + 1).max(REMEMBERED_FROM - 1);
            let is_shortest = length < REMEMBERED_FROM;
            if is_shortest && node.has_mate_in_one() || self.first_key(node, length)?.is_some() {
                bounds.mate_within = length;
            } else {
                bounds.no_mate_within = length;
            }
            self.table.put(&key, bounds, self.stop);
        }
        Ok(bounds.mate_within <= moves)
    }
}

fn is_stalemate(node: &Node) -> bool {
    node.checkers(DEFENDER).is_empty()
        && node
            .visit_moves::<DEFENDER, ()>(|_| ControlFlow::Break(()))
            .is_continue()
}
