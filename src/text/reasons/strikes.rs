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
        let subject = Subject::Named(&symbols);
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
    if untold.iter().any(|obstacle| obstacle.hindrance() != Hindrance::Out) {
        for (index, &obstacle) in untold.iter().enumerate() {
            // After a ball, "too" would seem to call this one a ball.
            let is_another = index > 0 && untold[index - 1].hindrance() != Hindrance::Elsewhere;
            show_obstacle(narrator, cited, obstacle, is_another);
        }
    } else if !untold.is_empty() {
        let (premises, symbols) = (premises_of(&untold), symbols_behind(&untold));
        narrator.so(&premises, &lang.is_no_strike(narrator.subject(&premises, &symbols)));
    }
}

/// Tells why one symbol is no strike. With `is_another`, it follows another such.
fn show_obstacle(narrator: &mut Narrator<'_>, cited: &Cited, obstacle: Obstacle, is_another: bool) {
    let lang = narrator.lang;
    let Obstacle { symbol, premise } = obstacle;
    let place = lang.ordinal(cited.clue.guess.symbols().take_while(|&guessed| guessed != symbol).count());
    let (name, symbol) = (narrator.guess_name(cited), lang.symbol(symbol));
    if obstacle.hindrance() == Hindrance::Taken && !narrator.has_said(premise) {
        narrator.start_afresh();
        narrator.recall(&[premise]);
        let verdict = lang.is_not_a_strike(&symbol, is_another);
        return narrator.say(lang.was_guessed_there(&name, &symbol, &verdict));
    }
    // One premise can make a ball and take another symbol's place. The second time, it has other words.
    let reason = match (obstacle.hindrance(), premise) {
        (Hindrance::Taken, _) => lang.place_belongs_to(&place, &lang.symbol(premise.symbol())),
        (Hindrance::Elsewhere, Fact::At { place, .. }) if narrator.has_said(premise) => {
            lang.would_have_to_be(&symbol, &lang.ordinal(place))
        }
        _ => narrator.reason(premise),
    };
    narrator.say(match obstacle.hindrance() {
        Hindrance::Out => lang.is_out_so(&lang.is_not_a_strike(&symbol, is_another), &reason),
        Hindrance::Elsewhere => lang.misplaced(&lang.is_a_ball_instead(&symbol), &name, &place, &reason),
        _ => lang.misplaced(&lang.is_not_a_strike(&symbol, is_another), &name, &place, &reason),
    });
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

    is_not_a_strike(symbol: &str, is_another: bool) {
        ko: "{symbol} 스트라이크가 아니에요"; symbol = if is_another { format!("{symbol}도") } else { as_topic(symbol) },
        en: "the {symbol} is not a strike",
    }
    is_a_ball_instead(symbol: &str) {
        ko: "{symbol} 스트라이크가 아니라 볼이에요"; symbol = as_topic(symbol),
        en: "the {symbol} is a ball, not a strike",
    }
    is_out_so(verdict: &str, reason: &str) {
        ko: "{reason}. 그러니 {verdict}",
        en: "{verdict}, because {reason}",
    }
    place_belongs_to(place: &str, owner: &str) {
        ko: "정답의 {place} 자리는 이미 {owner} 차지했죠"; owner = as_subject(owner),
        en: "that place belongs to {owner}",
    }
    would_have_to_be(symbol: &str, place: &str) {
        ko: "{symbol} 스트라이크가 되려면 {place} 자리에 놓아야 해요"; symbol = as_subject(symbol),
        en: "to be a strike it would have to be {place}",
    }
    was_guessed_there(guess: &str, symbol: &str, verdict: &str) {
        ko: "{guess}에서는 그 자리에 {symbol} 놓았으니, {verdict}"; symbol = with_particle(symbol, "을", "를"),
        en: "{guess} has {symbol} in that place, so {verdict}",
    }
    misplaced(verdict: &str, guess: &str, place: &str, reason: &str) {
        ko: "{reason}. 그러니 {guess}의 {place} 자리에 놓은 {verdict}",
        en: "{verdict}: {guess} has it in the {place} place, but {reason}",
    }
    is_no_strike(subject: Subject<'_>) {
        ko: "{subject}스트라이크가 될 수 없어요"; subject = subject.in_korean(),
        en: "{subject} cannot be {strikes}"; strikes = each_a(Role::Strike, subject.count()); subject = subject.in_english(),
    }
}
