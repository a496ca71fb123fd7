//! Why symbols of a guess are not strikes.

use super::grouping::{as_guessed, in_order, symbols_of};
use super::narrator::Narrator;
use super::phrases::{Subject, each_a};
use crate::rules::baseball::Code;
use crate::solver::{Cited, Fact, Role};
use crate::text::Lang;
use crate::text::facts::{as_subject, as_topic, with_particle};

/// A symbol of a guess, and the premise by which it does not belong where it was guessed.
#[derive(Clone, Copy)]
pub struct Obstacle {
    pub symbol: char,
    pub premise: Fact,
}

impl Obstacle {
    /// Whether the premise puts this very symbol in another place, which makes it a ball.
    pub fn is_elsewhere(&self) -> bool {
        matches!(self.premise, Fact::At { symbol, .. } if symbol == self.symbol)
    }

    /// Whether the premise gives its place to another symbol.
    fn is_taken(&self) -> bool {
        self.premise.symbol() != self.symbol
    }
}

/// Whether `fact` puts a symbol where `guess` has it.
pub fn is_a_strike(fact: Fact, guess: Code) -> bool {
    matches!(fact, Fact::At { .. }) && fact.is_true_of(&guess)
}

/// The plainest obstacle for each of `symbols` that has one.
pub fn obstacles(narrator: &Narrator<'_>, guess: Code, symbols: &[char]) -> Vec<Obstacle> {
    let obstacle = |strike: Fact| {
        let symbol = strike.symbol();
        let own = narrator.premises(|fact| match fact {
            Fact::At { .. } => fact.symbol() == symbol && fact != strike,
            _ => fact == Fact::Out(symbol) || fact == strike.negation(),
        });
        let rivals = narrator.premises(|fact| {
            matches!(fact, Fact::At { .. }) && fact.place() == strike.place() && fact != strike
        });
        own.into_iter().chain(rivals).next().map(|premise| Obstacle { symbol, premise })
    };
    as_guessed(guess, symbols).into_iter().filter_map(obstacle).collect()
}

fn premises_of(obstacles: &[Obstacle]) -> Vec<Fact> {
    in_order(&Vec::from_iter(obstacles.iter().map(|obstacle| obstacle.premise)))
}

pub fn symbols_behind(obstacles: &[Obstacle]) -> Vec<char> {
    obstacles.iter().map(|obstacle| obstacle.symbol).collect()
}

/// Tells why `symbols` are no strikes of the clue, unless the step has told it already.
pub fn rule_out(narrator: &mut Narrator<'_>, cited: &Cited, symbols: &[char]) {
    let lang = narrator.lang;
    let mut untold = obstacles(narrator, cited.clue.guess, symbols);
    untold.retain(|obstacle| !narrator.no_strikes.contains(&obstacle.symbol));
    narrator.no_strikes.extend(symbols_behind(&untold));

    // Once a symbol is said to be out, it goes without saying that it is no strike.
    untold.retain(|obstacle| obstacle.premise.place().is_some() || !narrator.has_said(obstacle.premise));
    let (placed, barred): (Vec<Obstacle>, Vec<_>) =
        untold.iter().partition(|obstacle| matches!(obstacle.premise, Fact::At { .. }));
    let (ousted, moved): (Vec<_>, Vec<_>) = placed.into_iter().partition(Obstacle::is_taken);

    if !barred.is_empty() {
        let premises = premises_of(&barred);
        let symbols = symbols_of(&premises);
        let subject = narrator.subject(&premises, &symbols);
        let result = match premises.iter().any(|fact| fact.is_slight()) {
            true => lang.is_no_strike_in(&narrator.guess_name(cited), subject),
            false => lang.is_no_strike(subject),
        };
        narrator.so(&premises, &result);
    }
    if !moved.is_empty() {
        contrast(narrator, cited, &moved, &lang.is_no_strike(Subject::Named(&symbols_behind(&moved))));
    }
    for (index, &obstacle) in ousted.iter().enumerate() {
        show_ousted(narrator, cited, obstacle, index > 0 || untold.len() > ousted.len());
    }
}

/// The symbol's place belongs to another. With `is_another`, it is not the first to be no strike.
fn show_ousted(narrator: &mut Narrator<'_>, cited: &Cited, obstacle: Obstacle, is_another: bool) {
    let lang = narrator.lang;
    let name = narrator.guess_name(cited);
    let symbol = lang.symbol(obstacle.symbol);
    if let Fact::At { place, symbol: owner } = obstacle.premise
        && narrator.has_said(obstacle.premise)
    {
        return narrator.say(lang.place_belongs_to(
            &name,
            &lang.ordinal(place),
            &lang.symbol(owner),
            &symbol,
        ));
    }
    narrator.recall(&[obstacle.premise]);
    narrator.say(lang.was_guessed_there(&name, &symbol, is_another));
}

/// Gives the premises of `obstacles`, then where the guess has their symbols, and what comes of that.
pub fn contrast(narrator: &mut Narrator<'_>, cited: &Cited, obstacles: &[Obstacle], result: &str) {
    let guessed = as_guessed(cited.clue.guess, &symbols_behind(obstacles));
    narrator.recall(&premises_of(obstacles));
    narrator.say(narrator.lang.was_guessed_so(&narrator.guess_name(cited), &guessed, result));
}

impl Lang {
    /// "3 in the 1st place and 8 in the 4th place", for facts that have a place. In Korean it is an object.
    pub(super) fn placements(self, facts: &[Fact]) -> String {
        let placement =
            |fact: &Fact| Some(self.placement(&self.symbol(fact.symbol()), &self.ordinal(fact.place()?)));
        self.all_of(&Vec::from_iter(facts.iter().filter_map(placement)))
    }
}

sentences! {
    placement(symbol: &str, place: &str) {
        ko: "{place} 자리에 {symbol}"; symbol = with_particle(symbol, "을", "를"),
        en: "{symbol} in the {place} place",
    }
    was_guessed_so(guess: &str, guessed: &[Fact], result: &str) {
        ko: "{guess}에서는 {guessed} 놓았으니, {result}"; guessed = Lang::KO.placements(guessed),
        en: "{guess} has {guessed}, so {result}"; guessed = Lang::EN.placements(guessed),
    }
    place_belongs_to(guess: &str, place: &str, owner: &str, symbol: &str) {
        ko: "정답의 {place} 자리는 {owner} 차지했으니, {guess}의 {place} 자리에 놓은 {symbol} 스트라이크가 될 수 없어요"; owner = as_subject(owner);
            symbol = as_topic(symbol),
        en: "the {place} place belongs to {owner}, but {guess} has {symbol} there, so {symbol} cannot be a strike",
    }
    was_guessed_there(guess: &str, symbol: &str, is_another: bool) {
        ko: "{guess}에서는 그 자리에 {object} 놓았으니, {subject} 스트라이크가 될 수 없어요"; object = with_particle(symbol, "을", "를");
            subject = if is_another { format!("{symbol}도") } else { as_topic(symbol) },
        en: "{guess} has {symbol} in that place, so {symbol} cannot be a strike{either}"; either = if is_another { " either" } else { "" },
    }
    is_no_strike(subject: Subject<'_>) {
        ko: "{subject}스트라이크가 될 수 없어요"; subject = subject.in_korean(),
        en: "{subject} cannot be {strikes}"; strikes = each_a(Role::Strike, subject.count()); subject = subject.in_english(),
    }
    is_no_strike_in(guess: &str, subject: Subject<'_>) {
        ko: "{subject}{guess}에서 스트라이크가 될 수 없어요"; subject = subject.in_korean(),
        en: "{result} in {guess}"; result = Lang::EN.is_no_strike(subject),
    }
}
