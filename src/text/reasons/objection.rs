//! Why a guess cannot be the secret.

use super::StepWords;
use crate::rules::baseball::{Clue, Code};
use crate::solver::{Fact, Step, Technique};
use crate::text::Lang;
use crate::text::facts::{Source, as_subject};

impl Lang {
    /// Why `guess` cannot be the secret: the steps to a fact that it goes against, or else the clue that it breaks.
    pub fn steps_against(self, guess: Code, steps: &[Step], broken: Clue) -> Vec<StepWords> {
        let mut words = self.steps(Source::Turns, steps);
        let ignored = steps.last().and_then(|step| step.facts.iter().find(|fact| !fact.is_true_of(&guess)));
        match words.last_mut().zip(ignored) {
            Some((last, &fact)) => last.conclusion = Some(self.but_not_so_in(guess, fact)),
            None => words.push(StepWords {
                technique: self.technique(Technique::Clue),
                text: self.would_not_fit(guess, broken),
                inner: Vec::new(),
                conclusion: None,
            }),
        }
        words
    }

    /// How `guess` goes against `fact`.
    fn but_not_so_in(self, guess: Code, fact: Fact) -> String {
        let symbol = self.symbol(fact.symbol());
        match fact {
            Fact::Out(_) => self.but_guess_has(&guess, &symbol),
            Fact::In(_) => self.but_guess_lacks(&guess, &symbol),
            Fact::At { .. } => self.but_guess_lacks_there(&guess, &symbol),
            Fact::NotAt { place, .. } => self.but_guess_has_at(&guess, &symbol, &self.ordinal(place)),
        }
    }

    /// That `secret` would have given another reply than the clue has.
    pub fn would_not_fit(self, secret: Code, clue: Clue) -> String {
        let [would_be, given] =
            [Clue::of(&secret, clue.guess), clue].map(|clue| self.short_reply(clue.score));
        self.reply_would_differ(&secret, &clue.guess, &would_be, &given)
    }
}

sentences! {
    but_guess_has(guess: &Code, symbol: &str) {
        ko: "그런데 {guess}에는 {symbol} 들어 있어요."; symbol = as_subject(symbol),
        en: "But {guess} has {symbol} in it.",
    }
    but_guess_lacks(guess: &Code, symbol: &str) {
        ko: "그런데 {guess}에는 {symbol} 없어요."; symbol = as_subject(symbol),
        en: "But {guess} has no {symbol}.",
    }
    but_guess_lacks_there(guess: &Code, symbol: &str) {
        ko: "그런데 {guess}에는 {symbol} 그 자리에 없어요."; symbol = as_subject(symbol),
        en: "But {guess} does not have {symbol} there.",
    }
    but_guess_has_at(guess: &Code, symbol: &str, place: &str) {
        ko: "그런데 {guess}에는 {symbol} {place} 자리에 있어요."; symbol = as_subject(symbol),
        en: "But {guess} has {symbol} in the {place} place.",
    }
    reply_would_differ(secret: &Code, guess: &Code, would_be: &str, given: &str) {
        ko: "정답이 {secret}일 때 {guess}의 판정은 {would_be}예요. 그런데 {given}였어요.",
        en: "If the secret were {secret}, {guess} would have got {would_be}. But it got {given}.",
    }
}
