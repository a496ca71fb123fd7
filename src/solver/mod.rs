//! Finds the best guesses in baseball. docs/solver.md explains the method.

mod average;
mod canonical;
mod curve;
mod kernel;
mod memo;
mod meter;
mod quick;
mod space;
mod split;
mod strategy;
mod survey;
#[cfg(test)]
mod tests;
mod tree;
mod word;
mod worst;

pub use strategy::{Event, Goal, Stage, Strategy, Task, TooLarge};
pub use tree::Tree;
