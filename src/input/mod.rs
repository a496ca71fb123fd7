//! Turns what people really type into valid values, once, for every front end.

mod answer;
mod hangul;
mod line;
#[cfg(test)]
mod tests;
mod typed;

pub use answer::{
    Choice, GuessEntry, InputError, MenuEntry, ThrowEntry, choice, guess, hand_order, menu, number, throw,
};
pub use line::{Line, LineError, MAX_LINE_BYTES, checked_line, read_line};
pub use typed::{printable, spell, tidy};
