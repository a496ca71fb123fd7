//! The words of every step are held to its facts, and some are pinned as a reader sees them.

use proptest::prelude::*;

use super::{Source, StepWords};
use crate::rules::baseball::{Clue, Rules};
use crate::solver::{Argument, Fact, Position, Solver, Step, Technique};
use crate::testing::{code, random, rules, rules_without_leading_zero, seeded};
use crate::text::Lang;

fn reasoning(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    Solver::to_the_end(|solver| solver.reasoning(&Position::new(rules, clues)))
}

/// The symbols that an English text names, which in a game of letters are in quotes.
fn named(text: &str) -> Vec<char> {
    text.split('\'').filter(|quoted| quoted.len() == 1).flat_map(str::chars).collect()
}

fn speaks_of_a_supposition(sentence: &str) -> bool {
    let openings = ["If ", "With what we supposed", "But we said"];
    openings.iter().any(|opening| sentence.starts_with(opening))
}

/// `supposed` has the facts that hold only within the suppositions around `steps`.
fn check_words(steps: &[Step], words: &[StepWords], mut supposed: Vec<Fact>) {
    for (step, words) in steps.iter().zip(words) {
        let text = &words.text;
        if let Argument::Suppose(fact, inner) = &step.argument {
            assert_eq!(text.starts_with("Suppose"), supposed.is_empty(), "{text}");
            check_words(inner, &words.inner, [&supposed[..], &[*fact]].concat());
        } else {
            let is_named = |fact: &Fact| named(text).contains(&fact.symbol());
            assert!(step.premises.iter().chain(&step.facts).all(is_named), "{step:?}: {text}");
            let is_marked = text.split(". ").any(speaks_of_a_supposition);
            let is_supposed = step.premises.iter().any(|fact| supposed.contains(fact));
            // A count gives the symbols that are out in passing, with no word of how that is known.
            assert!(
                is_marked == is_supposed || (is_supposed && step.technique() == Technique::Total),
                "{text}"
            );
        }
        if !supposed.is_empty() {
            supposed.extend(&step.facts);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_step_names_all_that_it_rests_on_and_marks_what_is_only_supposed(
        (symbols, length) in prop::sample::select(vec![("a-i", 3), ("a-j", 4), ("a-f", 5), ("a-h", 2)]),
        count in 2..7usize,
        seed: u64,
    ) {
        let rules = rules(symbols, length);
        let mut random = random(seed);
        let secret = rules.draw(&mut random);
        let clues: Vec<_> = (0..count).map(|_| Clue::of(&secret, rules.draw(&mut random))).collect();
        let steps = reasoning(rules, &clues);
        check_words(&steps, &Lang::EN.steps(Source::Turns, &steps), Vec::new());
    }
}

#[test]
fn whole_games_read_as_pinned() {
    let games = [
        (rules("1-9", 3), "713", "123 145 712 867"),
        (rules("0-9", 4), "4802", "6598 6124 9278 4803 4958"),
        (rules("a-j", 3), "bje", "bfa fhc egd abe"),
        // These count what is left, rest on the barred zero and list most of the alphabet.
        (rules("1-9", 3), "513", "823 523 914"),
        (rules_without_leading_zero("0-4", 3), "210", "213 421"),
        (rules("a-z", 3), "xyz", "abc def ghi jkl mno pqr stu vwx"),
        // It has a supposition within another.
        (rules("1-7", 5), "67231", "17253 15632 57341"),
    ];
    let mut lines = Vec::new();
    for (rules, secret, guesses) in games {
        let clues: Vec<_> = guesses.split(' ').map(|guess| Clue::of(&code(secret), code(guess))).collect();
        let steps = reasoning(rules, &clues);
        for lang in [Lang::KO, Lang::EN] {
            lines.extend(lang.steps(Source::Turns, &steps).iter().flat_map(StepWords::lines));
            lines.push(String::new());
        }
    }
    insta::assert_snapshot!(lines.join("\n"));
}
