//! Why symbols of a guess are strikes, or are not.

use super::grouping::{as_guessed, symbols_of};
use super::korean;
use super::narrator::Narrator;
use super::phrases::{Subject, each_a};
use crate::rules::baseball::Code;
use crate::solver::{Cited, Fact, Role};
use crate::text::facts::as_topic;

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
fn is_a_strike(fact: Fact, guess: Code) -> bool {
    matches!(fact, Fact::At { .. }) && fact.is_true_of(&guess)
}

/// Tells which symbols the premises put where they were guessed.
pub fn show(narrator: &mut Narrator<'_>, cited: &Cited) {
    let placed = narrator.premises(|fact| is_a_strike(fact, cited.clue.guess));
    if !placed.is_empty() {
        let symbols = symbols_of(&placed);
        // A reminder is one short clause, which has just named them.
        let is_a_reminder = narrator.unsaid(&placed).is_empty();
        let subject = if is_a_reminder { Subject::Same(symbols.len()) } else { Subject::Named(&symbols) };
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

pub fn symbols_behind(obstacles: &[Obstacle]) -> Vec<char> {
    obstacles.iter().map(|obstacle| obstacle.symbol).collect()
}

/// Tells why `symbols` are no strikes of the clue, unless the step has told it already.
pub fn rule_out(narrator: &mut Narrator<'_>, cited: &Cited, symbols: &[char]) {
    let mut untold = obstacles(narrator, cited.clue.guess, symbols);
    untold.retain(|obstacle| !narrator.no_strikes.contains(&obstacle.symbol));
    narrator.no_strikes.extend(symbols_behind(&untold));

    // Once a symbol is said to be out, it goes without saying that it is no strike.
    untold.retain(|obstacle| obstacle.premise.place().is_some() || !narrator.has_said(obstacle.premise));
    let is_out = |obstacle: &Obstacle| obstacle.hindrance() == Hindrance::Out;
    let mut is_another = false;
    for run in untold.chunk_by(|one, next| is_out(one) && is_out(next)) {
        if is_out(&run[0]) {
            show_absence(narrator, run);
        } else {
            show_misplacement(narrator, cited, run[0], is_another);
        }
        // After a ball, "too" would seem to call the next one a ball.
        is_another = run[0].hindrance() != Hindrance::Elsewhere;
    }
}

/// Tells that some symbols are no strikes, since they are out.
fn show_absence(narrator: &mut Narrator<'_>, obstacles: &[Obstacle]) {
    let premises: Vec<_> = obstacles.iter().map(|obstacle| obstacle.premise).collect();
    let symbols = symbols_behind(obstacles);
    narrator.start_afresh();
    // Among the other symbols of the guess, Korean cannot leave a lone subject out.
    let is_named = narrator.lang.is_korean() && symbols.len() == 1;
    let subject = if is_named { Subject::Named(&symbols) } else { narrator.subject(&premises, &symbols) };
    narrator.so(&premises, &narrator.lang.is_no_strike(subject));
}

/// Tells why one symbol does not belong where it was guessed. With `is_another`, it follows another that is no strike.
fn show_misplacement(narrator: &mut Narrator<'_>, cited: &Cited, obstacle: Obstacle, is_another: bool) {
    let lang = narrator.lang;
    let Obstacle { symbol, premise } = obstacle;
    let place = lang.ordinal(cited.clue.guess.symbols().take_while(|&guessed| guessed != symbol).count());
    let symbol = lang.symbol(symbol);
    let is_a_ball = obstacle.hindrance() == Hindrance::Elsewhere;
    let verdict =
        if is_a_ball { lang.is_a_ball_instead(&symbol) } else { lang.is_not_a_strike(&symbol, is_another) };
    let guess = narrator.guess_name(cited);
    // One premise can make a ball and take another symbol's place. Recalled twice in Korean, it reads as two.
    if let Fact::At { symbol: holder, place: held } = premise
        && lang.is_korean()
        && narrator.has_said(premise)
    {
        return narrator.say(korean::since_it_is_taken(
            holder,
            &lang.ordinal(held),
            &guess,
            &place,
            &verdict,
        ));
    }
    let reason = if is_a_ball { narrator.reason(premise) } else { narrator.reason_by_place(premise) };
    narrator.say(lang.misplaced(&verdict, &guess, &place, &reason));
}

sentences! {
    is_not_a_strike(symbol: &str, is_another: bool) {
        ko: "{symbol} 스트라이크가 아니에요"; symbol = if is_another { format!("{symbol}도") } else { as_topic(symbol) },
        en: "the {symbol} is not a strike",
    }
    is_a_ball_instead(symbol: &str) {
        ko: "{symbol} 스트라이크가 아니라 볼이에요"; symbol = as_topic(symbol),
        en: "the {symbol} is a ball, not a strike",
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
