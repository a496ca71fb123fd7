//! Facts as Korean clauses, with the endings that join them to a sentence.

use super::grouping::{Group, groups};
use crate::solver::Fact;
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, commas};

/// The words of a clause up to its verb.
enum Clause {
    Exists(String),
    Lacks(String),
    /// Its noun ends in a vowel.
    Is(String),
    IsNot(String),
}

#[derive(Clone, Copy)]
pub enum Ending {
    /// -고, before another clause.
    And,
    /// -니, as a reason.
    Since,
    /// -면, for what is supposed.
    If,
    /// -다고, before 해 봐요, 했죠 or 나왔죠.
    Quoted,
    /// -죠, for what is known already.
    Recalled,
    /// -요, for what is new.
    Final,
}

impl Clause {
    /// The forms are in the order of [`Ending`].
    fn ending_in(&self, ending: Ending) -> String {
        let (head, forms) = match self {
            Self::Exists(head) => (head, [" 있고", " 있으니", " 있다면", " 있다고", " 있죠", " 있어요"]),
            Self::Lacks(head) => (head, [" 없고", " 없으니", " 없다면", " 없다고", " 없죠", " 없어요"]),
            Self::Is(head) => (head, ["이고", "이니", "라면", "라고", "죠", "예요"]),
            Self::IsNot(head) => {
                (head, [" 아니고", " 아니니", " 아니라면", " 아니라고", " 아니죠", " 아니에요"])
            }
        };
        format!("{head}{}", forms[ending as usize])
    }
}

/// "4는 있고, 3은 없어요".
pub fn statement(facts: &[Fact]) -> String {
    worded(facts, Ending::Final)
}

/// "4가 정답에 있다고", of something new.
pub fn supposition(fact: Fact) -> String {
    let particle =
        if fact.place().is_some() { as_subject } else { |symbol| as_subject(symbol) + " 정답에" };
    with_particles(&[fact], particle, Ending::Quoted)
}

/// A condition takes the subject's particle, and what is known the topic's.
pub fn worded(facts: &[Fact], ending: Ending) -> String {
    with_particles(facts, if matches!(ending, Ending::If) { as_subject } else { as_topic }, ending)
}

/// "4는 정답에 있고, 3은 없어요". The first symbol that is in or out says of what.
pub fn in_full(facts: &[Fact], ending: Ending) -> String {
    let groups = groups(facts);
    let first = groups.iter().position(|group| !matches!(group, Group::At(_) | Group::NotAt(..)));
    let clause = |(index, group)| match first == Some(index) {
        true => clause(group, |symbols| as_topic(symbols) + " 정답에"),
        false => clause(group, as_topic),
    };
    joined(&Vec::from_iter(groups.into_iter().enumerate().map(clause)), ending)
}

/// "0도 없어요", after the same has been said of another symbol.
pub fn likewise(facts: &[Fact], ending: Ending) -> String {
    with_particles(facts, |symbols| symbols + "도", ending)
}

/// "넷째 자리도 아니죠", of a symbol that has just been barred from other places.
pub fn is_not_at_either(places: &[usize], ending: Ending) -> String {
    Clause::IsNot(none_of(places, "도")).ending_in(ending)
}

/// "정답의 둘째 자리에는 7이 있죠", or "정답의 둘째 자리는 7이 아니죠", which does not suggest that 7 is in.
pub fn of_the_place(fact: Fact, ending: Ending) -> String {
    let place = Lang::KO.ordinal(fact.place().expect("the fact has a place"));
    let symbol = as_subject(Lang::KO.symbol(fact.symbol()));
    let clause = match fact {
        Fact::At { .. } => Clause::Exists(format!("정답의 {place} 자리에는 {symbol}")),
        _ => Clause::IsNot(format!("정답의 {place} 자리는 {symbol}")),
    };
    clause.ending_in(ending)
}

/// The `verdict` on what `guess` has in a `place`, given that `holder` is known to have the place `held`.
pub fn since_it_is_taken(holder: char, held: &str, guess: &str, place: &str, verdict: &str) -> String {
    format!("{} 이미 {held} 자리를 차지했으니, {guess}의 {place} 자리에 놓은 {verdict}", as_subject(holder))
}

fn with_particles(facts: &[Fact], particle: fn(String) -> String, ending: Ending) -> String {
    joined(&Vec::from_iter(groups(facts).into_iter().map(|group| clause(group, particle))), ending)
}

fn joined(clauses: &[Clause], ending: Ending) -> String {
    let ending_of = |index| if index + 1 == clauses.len() { ending } else { Ending::And };
    commas(&Vec::from_iter(
        clauses.iter().enumerate().map(|(index, clause)| clause.ending_in(ending_of(index))),
    ))
}

fn clause(group: Group, particle: fn(String) -> String) -> Clause {
    let subject = |symbols: &[char]| particle(Lang::KO.listed(symbols));
    let placed = |(symbol, place)| format!("{} {}", subject(&[symbol]), Lang::KO.ordinal(place));
    match group {
        Group::In(symbols) => Clause::Exists(subject(&symbols)),
        Group::Out(symbols) => Clause::Lacks(subject(&symbols)),
        Group::At(each) => {
            Clause::Is(format!("{} 자리", commas(&Vec::from_iter(each.into_iter().map(placed)))))
        }
        Group::InButNotAt(symbol, barred) => {
            Clause::IsNot(format!("{} 있지만 {}", subject(&[symbol]), none_of(&barred, "가")))
        }
        Group::NotAt(symbols, barred) => {
            Clause::IsNot(format!("{} {}", subject(&symbols), none_of(&barred, "가")))
        }
    }
}

/// "첫째 자리가", or "첫째 자리도 넷째 자리도", before 아니다. One place takes `particle`.
fn none_of(places: &[usize], particle: &str) -> String {
    format!(
        "{} 자리{}",
        Lang::KO.ordinals(places).join(" 자리도 "),
        if places.len() == 1 { particle } else { "도" }
    )
}
