//! The clues of a game that is played elsewhere, and the changes that can be undone.

use crate::baseball::{Clue, Rules};
use crate::input::MAX_CLUES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Full,
    NothingToUndo,
    NoSuchClue {
        clues: usize,
    },
    /// A bare reply, while the clues conflict and so nothing is suggested.
    NothingSuggested,
}

/// How to take back one change.
enum Reversal {
    RemoveLast,
    Restore(usize, Clue),
}

pub struct Calculator {
    pub rules: Rules,
    clues: Vec<Clue>,
    reversals: Vec<Reversal>,
}

impl Calculator {
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new(), reversals: Vec::new() }
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    pub fn add(&mut self, clue: Clue) -> Result<(), Refusal> {
        if self.clues.len() == MAX_CLUES {
            return Err(Refusal::Full);
        }
        self.clues.push(clue);
        self.reversals.push(Reversal::RemoveLast);
        Ok(())
    }

    /// `number` counts from 1, as players do.
    pub fn remove(&mut self, number: usize) -> Result<(), Refusal> {
        if !(1..=self.clues.len()).contains(&number) {
            return Err(Refusal::NoSuchClue { clues: self.clues.len() });
        }
        self.reversals.push(Reversal::Restore(number - 1, self.clues.remove(number - 1)));
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        match self.reversals.pop().ok_or(Refusal::NothingToUndo)? {
            Reversal::RemoveLast => self.clues.truncate(self.clues.len() - 1),
            Reversal::Restore(index, clue) => self.clues.insert(index, clue),
        }
        Ok(())
    }
}
