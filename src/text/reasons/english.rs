//! Facts as English clauses.

use super::grouping::{Group, groups};
use crate::solver::Fact;
use crate::text::Lang;

/// "4 is in and 3 is out".
pub fn statement(facts: &[Fact]) -> String {
    joined(&clauses(facts))
}

/// "that 4 is in and that 3 is out".
pub fn that_clauses(facts: &[Fact]) -> String {
    joined(&Vec::from_iter(clauses(facts).iter().map(|clause| format!("that {clause}"))))
}

/// "The 2nd place belongs to 7".
pub fn place_belongs_to(place: usize, symbol: char) -> String {
    format!("the {} place belongs to {}", Lang::EN.ordinal(place), Lang::EN.symbol(symbol))
}

fn clauses(facts: &[Fact]) -> Vec<String> {
    let placed = |(symbol, place)| format!("{} {}", are(&[symbol]), Lang::EN.ordinal(place));
    let clause = |group| match group {
        Group::In(symbols) => format!("{} in", are(&symbols)),
        Group::Out(symbols) => format!("{} out", are(&symbols)),
        Group::At(each) => Lang::EN.all_of(&Vec::from_iter(each.into_iter().map(placed))),
        Group::InButNotAt(symbol, places) => {
            format!("{} in, but it is not {}", are(&[symbol]), any_of(&places))
        }
        Group::NotAt(symbols, places) => {
            format!("{} not {}", are(&symbols), any_of(&places))
        }
    };
    groups(facts).into_iter().map(clause).collect()
}

/// Clauses, set apart more firmly where they have lists of their own.
fn joined(clauses: &[String]) -> String {
    let has = |joint: &str| clauses.iter().any(|clause| clause.contains(joint));
    match clauses {
        [others @ .., last] if others.len() > 1 && has(", ") => format!("{}; and {last}", others.join("; ")),
        [others @ .., last] if others.len() > 1 || (others.len() == 1 && has(" and ")) => {
            format!("{}, and {last}", others.join(", "))
        }
        _ => Lang::EN.all_of(clauses),
    }
}

/// "1st, 2nd or 3rd".
pub fn any_of(places: &[usize]) -> String {
    Lang::EN.either_of(&Lang::EN.ordinals(places))
}

/// The symbols, with the verb that suits their number.
fn are(symbols: &[char]) -> String {
    format!("{} {}", Lang::EN.listed(symbols), is_or_are(symbols.len()))
}

pub fn is_or_are(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

pub fn all_or_both(count: usize) -> &'static str {
    if count == 2 { "both" } else { "all" }
}
