//! Why symbols of a guess are not strikes.

use super::narrator::Narrator;
use super::phrases::{Subject, each_a};
use crate::rules::baseball::Code;
use crate::solver::{Fact, Role};
use crate::text::Lang;
use crate::text::facts::as_topic;

/// A symbol of a guess, and the premise by which it does not belong where it was guessed.
#[derive(Clone, Copy)]
pub struct Obstacle {
    symbol: char,
    place: usize,
    pub premise: Fact,
}

impl Obstacle {
    /// Whether the premise puts this very symbol in another place, which makes it a ball.
    fn is_elsewhere(&self) -> bool {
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
    let obstacle = |(place, symbol): (usize, char)| {
        let own = narrator.premises(|fact| match fact {
            Fact::At { place: its_place, .. } => fact.symbol() == symbol && its_place != place,
            _ => fact == Fact::Out(symbol) || fact == Fact::NotAt { place, symbol },
        });
        let rivals = narrator
            .premises(|fact| fact.symbol() != symbol && fact == Fact::At { place, symbol: fact.symbol() });
        own.into_iter().chain(rivals).next().map(|premise| Obstacle { symbol, place, premise })
    };
    guess.symbols().enumerate().filter(|(_, symbol)| symbols.contains(symbol)).filter_map(obstacle).collect()
}

/// Tells those of the obstacles that are about places, unless the step has told them already. That a symbol which is
/// out is no strike goes without saying.
pub fn tell(narrator: &mut Narrator<'_>, obstacles: &[Obstacle]) {
    let lang = narrator.lang;
    let mut untold = obstacles.to_vec();
    untold.retain(|obstacle| {
        obstacle.premise.place().is_some() && !narrator.no_strikes.contains(&obstacle.symbol)
    });
    narrator.no_strikes.extend(untold.iter().map(|obstacle| obstacle.symbol));

    let (barred, mut placed): (Vec<_>, Vec<_>) =
        untold.iter().map(|obstacle| obstacle.premise).partition(|fact| fact.is_slight());
    placed.sort_unstable();
    placed.dedup();

    if !barred.is_empty() {
        narrator.so(&barred, &lang.is_no_strike(Subject::Same(barred.len())));
    }
    for premise in placed {
        let caused = || untold.iter().filter(|obstacle| obstacle.premise == premise);
        let moved = caused().find(|obstacle| obstacle.is_elsewhere());
        if let Some(moved) = moved {
            narrator.so(&[premise], &lang.is_a_ball_there(moved.symbol, moved.place));
        }
        match caused().find(|obstacle| obstacle.is_taken()) {
            Some(ousted) if moved.is_some() => narrator.say(lang.place_is_taken(ousted.symbol, ousted.place)),
            Some(ousted) => narrator.so(&[premise], &lang.ousts(&lang.symbol(ousted.symbol))),
            None => {}
        }
    }
}

sentences! {
    is_no_strike(subject: Subject<'_>) {
        ko: "{subject}스트라이크가 될 수 없어요"; subject = subject.in_korean(),
        en: "{subject} not {strikes}"; subject = subject.in_english(); strikes = each_a(Role::Strike, subject.count()),
    }
    ousts(symbol: &str) {
        ko: "{symbol} 그 자리에 올 수 없어요. 그래서 {symbol} 스트라이크가 아니에요"; symbol = as_topic(symbol),
        en: "{symbol} cannot be there: it is not a strike",
    }
    is_a_ball_there(symbol: char, place: usize) {
        ko: "{place} 자리에 던진 {symbol} 볼이에요"; symbol = as_topic(symbol); place = Lang::KO.ordinal(place),
        en: "{symbol} is a ball in this guess, which has it {place}"; symbol = Lang::EN.symbol(symbol); place = Lang::EN.ordinal(place),
    }
    place_is_taken(symbol: char, place: usize) {
        ko: "{place} 자리가 찼으니 {symbol}도 스트라이크가 될 수 없어요"; place = Lang::KO.ordinal(place),
        en: "the {place} place is taken, so {symbol} is not a strike either"; symbol = Lang::EN.symbol(symbol);
            place = Lang::EN.ordinal(place),
    }
}
