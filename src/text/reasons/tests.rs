//! The words of every step are held to its facts, and some are pinned as a reader sees them.

use proptest::prelude::*;

use super::{Source, StepWords};
use crate::rules::baseball::{Clue, Rules};
use crate::solver::{Argument, Fact, Position, Role, Solver, Step};
use crate::testing::{code, random, rules, rules_without_leading_zero, seeded, true_clues};
use crate::text::Lang;

fn reasoning(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    Solver::to_the_end(|solver| solver.reasoning(&Position::new(rules, clues)))
}

fn reasoning_of_a_random_game(rules: Rules, guesses: usize, seed: u64) -> Vec<Step> {
    let mut random = random(seed);
    let secret = rules.draw(&mut random);
    reasoning(rules, &true_clues(rules, secret, guesses, &mut random))
}

/// The symbols that a text names by themselves, in a game of letters. English has them in quotes.
fn named(text: &str, lang: Lang) -> Vec<char> {
    let is_a_gap = |c: char| if lang.is_korean() { !c.is_ascii_lowercase() } else { c == '\'' };
    text.split(is_a_gap).filter(|word| word.len() == 1).flat_map(str::chars).collect()
}

/// Whether a text recalls something that is supposed, and something that has come of that.
fn origins_in(text: &str, lang: Lang) -> [bool; 2] {
    lang.pick(["고 했", "고 나왔"], [" supposed that ", " found "]).map(|marker| text.contains(marker))
}

/// A place that one guess has changed, to no effect on its strikes, holds neither symbol, whatever else is known.
fn needs_no_premise(step: &Step) -> bool {
    let Argument::Compare(comparison) = &step.argument else { return false };
    comparison.role == Role::Strike && comparison.changed[0].len() == 1 && !step.facts.is_empty()
}

fn check_words(steps: &[Step], words: &[StepWords], lang: Lang, supposed: &[Fact], mut found: Vec<Fact>) {
    for (step, words) in steps.iter().zip(words) {
        let text = &words.text;
        if let Argument::Suppose(fact, inner) = &step.argument {
            assert_eq!(
                text.starts_with(lang.pick("여기에 더해", "On top of that")),
                !supposed.is_empty(),
                "{text}"
            );
            check_words(inner, &words.inner, lang, &[supposed, &[*fact]].concat(), found.clone());
        } else if !needs_no_premise(step) {
            let is_named = |fact: &Fact| named(text, lang).contains(&fact.symbol());
            assert!(step.premises.iter().chain(&step.facts).all(is_named), "{step:?}: {text}");
            let rests_on = |facts: &[Fact]| step.premises.iter().any(|fact| facts.contains(fact));
            let [says_supposed, says_found] = origins_in(text, lang);
            assert_eq!(says_supposed, rests_on(supposed), "{step:?}: {text}");
            assert!(says_found || !rests_on(&found), "{step:?}: {text}");
            assert!(!says_found || !supposed.is_empty(), "{text}");
        }
        if !supposed.is_empty() {
            found.extend(&step.facts);
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn a_step_names_all_that_it_rests_on_and_says_how_we_came_by_it(
        (symbols, length) in prop::sample::select(vec![("a-i", 3), ("a-j", 4), ("a-f", 5), ("a-h", 2), ("a-d", 4)]),
        count in 2..7usize,
        seed: u64,
    ) {
        let rules = rules(symbols, length);
        let steps = reasoning_of_a_random_game(rules, count, seed);
        for lang in [Lang::KO, Lang::EN] {
            check_words(&steps, &lang.steps(Source::Turns, &steps), lang, &[], Vec::new());
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_step_says_that_zero_cannot_be_first_where_it_rests_on_that(count in 1..6usize, seed: u64) {
        let rules = rules_without_leading_zero("0-5", 3);
        let steps = reasoning_of_a_random_game(rules, count, seed);
        for lang in [Lang::KO, Lang::EN] {
            let reminder = lang.pick("0으로 시작할 수 없다", "cannot begin with 0");
            for (step, words) in steps.iter().zip(lang.steps(Source::Turns, &steps)) {
                prop_assert_eq!(words.text.contains(reminder), step.cites_barred_zero, "{}", words.text);
            }
        }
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
        // These compare through the shared symbols: by hits to both conclusions and to one, and then by strikes.
        (rules("0-9", 4), "3257", "8607 5920 4208 1982 5347"),
        (rules("0-9", 4), "0372", "3489 0459 7980 5782"),
        (rules("1-7", 4), "6547", "6754 5423 6534 5736 3156"),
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
