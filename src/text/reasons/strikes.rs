//! Why symbols of a guess are strikes, or are not.

use super::grouping::{as_guessed, symbols_of};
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

/// The ways in which a symbol can fail to be a strike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hindrance {
    Out,
    /// It is barred from the place.
    Barred,
    /// It has another place, which makes it a ball.
    Elsewhere,
    /// Another symbol has the place.
    Taken,
}

impl Obstacle {
    pub fn hindrance(&self) -> Hindrance {
        match self.premise {
            Fact::At { symbol, .. } if symbol == self.symbol => Hindrance::Elsewhere,
            Fact::At { .. } => Hindrance::Taken,
            Fact::NotAt { .. } => Hindrance::Barred,
            _ => Hindrance::Out,
        }
    }
}

/// Whether `fact` puts a symbol where `guess` has it.
pub fn is_a_strike(fact: Fact, guess: Code) -> bool {
    matches!(fact, Fact::At { .. }) && fact.is_true_of(&guess)
}

/// Tells which symbols the premises put where they were guessed.
pub fn show(narrator: &mut Narrator<'_>, cited: &Cited) {
    let placed = narrator.premises(|fact| is_a_strike(fact, cited.clue.guess));
    if !placed.is_empty() {
        let symbols = symbols_of(&placed);
        let subject = narrator.subject(&placed, &symbols);
        narrator.so(&placed, &narrator.lang.is_a_in(&narrator.guess_name(cited), subject, Role::Strike));
    }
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
    obstacles.iter().map(|obstacle| obstacle.premise).collect()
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
    let mut told = 0;
    for hindrance in [Hindrance::Out, Hindrance::Barred, Hindrance::Elsewhere] {
        let alike: Vec<_> =
            untold.iter().copied().filter(|obstacle| obstacle.hindrance() == hindrance).collect();
        let (premises, symbols) = (premises_of(&alike), symbols_behind(&alike));
        match hindrance {
            _ if alike.is_empty() => {}
            Hindrance::Out => {
                narrator.so(&premises, &lang.is_no_strike(narrator.subject(&premises, &symbols)))
            }
            Hindrance::Barred => contrast(narrator, cited, &alike, &lang.are_no_strikes(&symbols, told > 0)),
            _ => contrast(narrator, cited, &alike, &lang.are_balls_instead(&symbols)),
        }
        told += alike.len();
    }

    // A place whose owner has just been named comes first.
    untold.retain(|obstacle| obstacle.hindrance() == Hindrance::Taken);
    let (named, unnamed): (Vec<_>, Vec<_>) =
        untold.into_iter().partition(|obstacle| narrator.has_said(obstacle.premise));
    for obstacle in [named, unnamed].concat() {
        show_ousted(narrator, cited, obstacle, told > 0);
        told += 1;
    }
}

/// The symbol's place belongs to another. With `is_another`, it is not the first to be no strike.
fn show_ousted(narrator: &mut Narrator<'_>, cited: &Cited, obstacle: Obstacle, is_another: bool) {
    let lang = narrator.lang;
    let name = narrator.guess_name(cited);
    let symbol = lang.symbol(obstacle.symbol);
    let result = lang.are_no_strikes(&[obstacle.symbol], is_another);
    if let Fact::At { place, symbol: owner } = obstacle.premise
        && narrator.has_said(obstacle.premise)
    {
        let place = lang.ordinal(place);
        return narrator.say(lang.place_belongs_to(&name, &place, &lang.symbol(owner), &symbol, &result));
    }
    narrator.recall(&[obstacle.premise]);
    narrator.say(lang.was_guessed_there(&name, &symbol, &result));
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
    place_belongs_to(guess: &str, place: &str, owner: &str, symbol: &str, result: &str) {
        ko: "정답의 {place} 자리에는 {owner} 들어가는데 {guess}에서는 거기에 {symbol} 놓았으니, {result}"; owner = as_subject(owner);
            symbol = with_particle(symbol, "을", "를"),
        en: "the {place} place belongs to {owner}, but {guess} has {symbol} there, so {result}",
    }
    was_guessed_there(guess: &str, symbol: &str, result: &str) {
        ko: "{guess}에서는 그 자리에 {symbol} 놓았으니, {result}"; symbol = with_particle(symbol, "을", "를"),
        en: "{guess} has {symbol} in that place, so {result}",
    }
    is_no_strike(subject: Subject<'_>) {
        ko: "{subject}스트라이크가 될 수 없어요"; subject = subject.in_korean(),
        en: "{subject} cannot be {strikes}"; strikes = each_a(Role::Strike, subject.count()); subject = subject.in_english(),
    }
    are_no_strikes(symbols: &[char], is_another: bool) {
        ko: "{names} 스트라이크가 될 수 없어요";
            names = if is_another { Lang::KO.listed(symbols) + "도" } else { as_topic(Lang::KO.listed(symbols)) },
        en: "{result}{either}"; result = Lang::EN.is_no_strike(Subject::Named(symbols)); either = if is_another { " either" } else { "" },
    }
    are_balls_instead(symbols: &[char]) {
        ko: "{names} 스트라이크가 아니라 볼이에요"; names = as_topic(Lang::KO.listed(symbols)),
        en: "{balls}, not {strikes}"; balls = Lang::EN.is_a(Subject::Named(symbols), Role::Ball); strikes = each_a(Role::Strike, symbols.len()),
    }
}
