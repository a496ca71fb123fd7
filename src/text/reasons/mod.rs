//! Each step of reasoning in words that a child can check against the clues.
//!
//! - `wording.rs` words a whole step, and `objection.rs` the steps against a guess.
//! - `clue.rs`, `only.rs`, `total.rs` and `comparison.rs` each tell one technique, a small sentence at a time.
//!   `weighing.rs` tells the harder comparisons.
//! - `strikes.rs` says why a symbol is a strike or is none, `balls.rs` what comes of knowing the balls, and `roles.rs` what is
//!   said alike of both.
//! - `narrator.rs` joins those sentences to the facts that they rest on, which `recollection.rs` words.
//! - `english.rs` and `korean.rs` make clauses of the facts that `grouping.rs` gathers, and `phrases.rs` has the
//!   lists and counts.

mod balls;
mod clue;
mod comparison;
mod english;
mod grouping;
mod korean;
mod narrator;
mod objection;
mod only;
mod phrases;
mod recollection;
mod roles;
mod strikes;
#[cfg(test)]
mod tests;
mod total;
mod weighing;
mod wording;

pub use super::facts::Source;
pub use wording::StepWords;
