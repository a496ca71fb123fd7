//! Lists of facts, and the groups of them that can be said in one breath.

use crate::rules::baseball::Code;
use crate::solver::Fact;

/// Some symbols, of which the same is true.
pub enum Group {
    In(Vec<char>),
    Out(Vec<char>),
    /// Each symbol is at its place.
    At(Vec<(char, usize)>),
    /// The symbol is in, and at none of the places.
    InButNotAt(char, Vec<usize>),
    /// None of the symbols is at any of the places.
    NotAt(Vec<char>, Vec<usize>),
}

/// The groups of `facts`, with what is there before what is not. Each keeps the order that its facts are given in.
pub fn groups(facts: &[Fact]) -> Vec<Group> {
    let symbols_that_are = |kind: fn(char) -> Fact| -> Vec<char> {
        facts.iter().filter(|fact| **fact == kind(fact.symbol())).map(|fact| fact.symbol()).collect()
    };
    let mut placed = Vec::new();
    let mut barred: Vec<(Vec<char>, Vec<usize>)> = Vec::new();
    for &fact in facts {
        match fact {
            Fact::At { place, symbol } => placed.push((symbol, place)),
            Fact::NotAt { symbol, .. } if barred.iter().all(|(symbols, _)| !symbols.contains(&symbol)) => {
                let own = facts.iter().filter(|other| other.is_slight() && other.symbol() == symbol);
                let places: Vec<_> = own.filter_map(|other| other.place()).collect();
                match barred.iter_mut().find(|(_, others)| *others == places) {
                    Some((symbols, _)) => symbols.push(symbol),
                    None => barred.push((vec![symbol], places)),
                }
            }
            _ => {}
        }
    }
    let mut groups = Vec::from_iter((!placed.is_empty()).then_some(Group::At(placed)));
    let present = symbols_that_are(Fact::In);
    match (&present[..], barred.iter().position(|(symbols, _)| *symbols == present)) {
        ([], _) => {}
        (&[symbol], Some(index)) => groups.push(Group::InButNotAt(symbol, barred.remove(index).1)),
        _ => groups.push(Group::In(present)),
    }
    groups.extend(Some(symbols_that_are(Fact::Out)).filter(|symbols| !symbols.is_empty()).map(Group::Out));
    groups.extend(barred.into_iter().map(|(symbols, places)| Group::NotAt(symbols, places)));
    groups
}

/// `facts`, ascending and each once.
pub fn sorted(facts: &[Fact]) -> Vec<Fact> {
    let mut facts = facts.to_vec();
    facts.sort_unstable();
    facts.dedup();
    facts
}

/// `symbols`, in the order of the alphabet.
pub fn ascending(symbols: &[char]) -> Vec<char> {
    symbols_of(&sorted(&all_in(symbols)))
}

/// `facts`, in the order that `guess` has their symbols, so that a reader can follow along it. The others come last.
pub fn along(guess: Code, facts: &[Fact]) -> Vec<Fact> {
    let mut ordered = Vec::new();
    for symbol in guess.symbols() {
        ordered.extend(facts.iter().filter(|fact| fact.symbol() == symbol));
    }
    ordered.extend(facts.iter().filter(|fact| !guess.has(fact.symbol())));
    ordered
}

/// That each of `symbols` is in.
pub fn all_in(symbols: &[char]) -> Vec<Fact> {
    symbols.iter().copied().map(Fact::In).collect()
}

pub fn all_out(symbols: &[char]) -> Vec<Fact> {
    symbols.iter().copied().map(Fact::Out).collect()
}

/// That each of `symbols` is where `guess` has it.
pub fn as_guessed(guess: Code, symbols: &[char]) -> Vec<Fact> {
    let guessed = guess.symbols().enumerate().filter(|(_, symbol)| symbols.contains(symbol));
    guessed.map(|(place, symbol)| Fact::At { place, symbol }).collect()
}

/// The symbols of `guess` that are not among `symbols`.
pub fn other_than(symbols: &[char], guess: Code) -> Vec<char> {
    guess.symbols().filter(|symbol| !symbols.contains(symbol)).collect()
}

/// The symbols that `facts` are about, each once.
pub fn symbols_of(facts: &[Fact]) -> Vec<char> {
    let mut symbols = Vec::new();
    for fact in facts {
        if !symbols.contains(&fact.symbol()) {
            symbols.push(fact.symbol());
        }
    }
    symbols
}

/// Whether some of `facts` have a place, which has to be turned into "in" before it can be counted.
pub fn has_a_place(facts: &[Fact]) -> bool {
    facts.iter().any(|fact| fact.place().is_some())
}

/// Whether all of `facts` say the same of their symbols, so that some can follow the others with "too".
pub fn are_alike(facts: &[Fact]) -> bool {
    facts.iter().all(|fact| matches!(fact, Fact::In(_)))
        || facts.iter().all(|fact| matches!(fact, Fact::Out(_)))
        || facts.iter().all(|fact| fact.is_slight() && fact.place() == facts[0].place())
}
