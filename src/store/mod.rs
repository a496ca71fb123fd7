//! Saved games, in embedded SQLite. docs/history.md gives the formats.

mod checkpoints;
mod connection;
mod error;
pub mod exchange;
mod games;
mod journal;
mod line;
mod queries;
mod rooms;
mod rows;
mod settings;
#[cfg(test)]
mod tests;
mod visitors;

pub use connection::{Store, home};
pub use error::StoreError;
pub use games::{Owner, Saved, now, today};
pub use journal::Journal;
pub use line::LineFault;
pub use rooms::{Member, Room};
