//! The search itself: a mate holds if some attack beats every defence.

use std::ops::ControlFlow;

use super::node::{ATTACKER, DEFENDER, Node, Step};
use super::ordering::{self, Glance};
use super::table::{Key, Table};

/// Positions between two looks at the stop signal.
const POLL_INTERVAL: u32 = 32;

#[derive(Debug)]
pub(super) struct Stopped;

pub(super) struct Prover<'a> {
    table: Table,
    stop: &'a dyn Fn() -> bool,
    visited: u32,
    /// By the attacker's moves left: the defence that held last.
    killers: [Step; 256],
    /// By an attack's kind and destination: the defence that last held against it, one move from the end.
    counters: [[Step; 64]; 12],
    /// The rated defences of every position on the current path.
    defences: Vec<(i32, Step)>,
}

impl<'a> Prover<'a> {
    pub fn new(table_bytes: usize, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            table: Table::new(table_bytes),
            stop,
            visited: 0,
            killers: [Step::NONE; 256],
            counters: [[Step::NONE; 64]; 12],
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
            2 => self.mates_next_move(&after, attack),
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
            let found = node.visit_moves::<ATTACKER, Step>(|attack| {
                let mates = self.mates_next_move(&node.after::<ATTACKER>(attack), attack);
                if mates { ControlFlow::Break(attack) } else { ControlFlow::Continue(()) }
            });
            return Ok(found.break_value());
        }
        for attack in ordering::attacks(node) {
            if self.forces_mate(node, attack, moves)? {
                return Ok(Some(attack));
            }
        }
        Ok(None)
    }

    /// A defence after which there is no mate within `moves`.
    pub fn holding_defence(&mut self, node: &Node, moves: u8) -> Result<Option<Step>, Stopped> {
        let start = self.defences.len();
        let glance = Glance::new(node);
        let killer = self.killers[usize::from(moves)];
        node.for_each_move::<DEFENDER>(|step| {
            let mut rating = glance.rate(step) + if step == killer { 30 } else { 0 };
            if moves >= 3 {
                rating += ordering::rate_outcome(&node.after::<DEFENDER>(step));
            }
            self.defences.push((rating, step));
        });
        let mut holding = None;
        while let Some(best) = (start..self.defences.len()).max_by_key(|&index| self.defences[index].0) {
            let (_, step) = self.defences.swap_remove(best);
            if !self.has_mate(&node.after::<DEFENDER>(step), moves)? {
                self.killers[usize::from(moves)] = step;
                holding = Some(step);
                break;
            }
        }
        self.defences.truncate(start);
        Ok(holding)
    }

    /// Whether the attacker, to move, mates within `moves`. Shorter mates are tried first: they
    /// are far cheaper to find.
    fn has_mate(&mut self, node: &Node, moves: u8) -> Result<bool, Stopped> {
        if moves <= 1 {
            return Ok(moves == 1 && node.has_mate_in_one());
        }
        if !node.sides[ATTACKER].more_than_one() {
            return Ok(false);
        }
        let key = Key::of(node);
        let mut bounds = self.table.get(&key);
        if bounds.mate_within <= moves || bounds.no_mate_within >= moves {
            return Ok(bounds.mate_within <= moves);
        }
        for length in bounds.no_mate_within + 1..=moves {
            if if length == 1 { node.has_mate_in_one() } else { self.first_key(node, length)?.is_some() } {
                bounds.mate_within = length;
                break;
            }
            bounds.no_mate_within = length;
        }
        self.table.put(&key, bounds, self.stop);
        Ok(bounds.mate_within <= moves)
    }

    /// Whether the defender, to move after `attack`, is mated now or on the next move.
    #[inline(never)]
    fn mates_next_move(&mut self, node: &Node, attack: Step) -> bool {
        let counter = &mut self.counters[attack.kind as usize][attack.to as usize];
        let killer = &mut self.killers[1];
        let holds = |step| {
            node.can_make(DEFENDER, step) && {
                let after = node.after::<DEFENDER>(step);
                after.is_safe(DEFENDER) && !after.has_mate_in_one()
            }
        };
        if holds(*killer) {
            return false;
        }
        if counter != killer && holds(*counter) {
            *killer = *counter;
            return false;
        }
        let mut can_move = false;
        let holding = node.visit_moves::<DEFENDER, Step>(|step| {
            can_move = true;
            if node.after::<DEFENDER>(step).has_mate_in_one() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(step)
            }
        });
        match holding {
            ControlFlow::Break(step) => {
                (*killer, *counter) = (step, step);
                false
            }
            ControlFlow::Continue(()) => can_move || node.checkers(DEFENDER).any(),
        }
    }
}

fn is_stalemate(node: &Node) -> bool {
    node.checkers(DEFENDER).is_empty() && node.visit_moves::<DEFENDER, ()>(|_| ControlFlow::Break(())).is_continue()
}
