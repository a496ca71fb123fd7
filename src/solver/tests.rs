use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use proptest::prelude::*;

use super::*;
use crate::rules::baseball::{Clue, Code, Rules, Score};
use crate::testing::{all_codes, code, random, rules, rules_without_leading_zero, seeded, true_clues};

fn fitting(codes: &[Code], clues: &[Clue]) -> Vec<Code> {
    codes.iter().copied().filter(|secret| clues.iter().all(|clue| clue.fits(secret))).collect()
}

fn listed(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    let mut all = Vec::new();
    Position::new(rules, clues)
        .list::<()>(|batch| {
            all.extend(batch);
            Ok(())
        })
        .unwrap();
    all
}

fn small_rules() -> impl proptest::strategy::Strategy<Value = Rules> {
    let games = [("0-9", 2), ("0-3", 3), ("0-8", 3), ("0-5", 4), ("0-4", 5), ("0-5", 5)];
    let both = games.map(|(range, length)| [rules(range, length), rules_without_leading_zero(range, length)]);
    prop::sample::select([both.as_flattened(), &[rules("a-z", 2), rules("a-g", 3)]].concat())
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn advice_equals_brute_force(
        rules in small_rules(),
        seed: u64,
        count in prop_oneof![9 => 1..6usize, 1 => 60..150usize],
        lies in 0..3usize,
    ) {
        let mut random = random(seed);
        let all = all_codes(rules);
        let mut clues = true_clues(rules, rules.draw(&mut random), count, &mut random);
        for _ in 0..lies {
            let clue = &mut clues[random.below(count)];
            clue.score = Score::of(&rules.draw(&mut random), &clue.guess);
        }
        let left = fitting(&all, &clues);
        let advice = advise(rules, &clues);
        prop_assert_eq!(advice.count, Count { secrets: left.len() as u128, exact: true });
        prop_assert_eq!(&listed(rules, &clues), &left);
        prop_assert_eq!(advice.status == Status::Conflict, left.is_empty());
        prop_assert_eq!(advice.suggestion.is_none(), left.is_empty());
        prop_assert_eq!(advice.examples.len(), left.len().min(20));
        prop_assert!(advice.examples.is_sorted() && advice.examples.iter().all(|example| left.contains(example)));

        let mut suspects = Vec::new();
        for clue in (0..count).filter(|_| left.is_empty()) {
            let others = fitting(&all, &[&clues[..clue], &clues[clue + 1..]].concat());
            let replies: BTreeSet<_> = others.iter().map(|secret| Score::of(secret, &clues[clue].guess)).collect();
            suspects.extend((!replies.is_empty()).then(|| (clue, Vec::from_iter(replies))));
        }
        let found: Vec<_> = advice.suspects.into_iter().map(|suspect| (suspect.clue, suspect.replies)).collect();
        prop_assert_eq!(found, suspects);

        if !left.is_empty() {
            let symbols = |keep: &dyn Fn(u8) -> bool| rules.symbols().bytes().filter(|&s| keep(s)).map(char::from).collect();
            let expected = Facts {
                present: symbols(&|symbol| left.iter().all(|secret| secret.bytes().contains(&symbol))),
                absent: symbols(&|symbol| left.iter().all(|secret| !secret.bytes().contains(&symbol))),
                places: (0..rules.length())
                    .map(|place| symbols(&|symbol| left.iter().any(|secret| secret.bytes()[place] == symbol)))
                    .collect(),
            };
            prop_assert_eq!(advice.facts, expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn huge_games_never_contradict_the_true_secret(length in 7..=26usize, count in 1..30usize, seed: u64) {
        let rules = rules("a-z", length);
        let mut random = random(seed);
        let secret = rules.draw(&mut random);
        let clues = true_clues(rules, secret, count, &mut random);
        let advice = advise(rules, &clues);
        prop_assert_ne!(advice.status, Status::Conflict);
        prop_assert_eq!(&fitting(&advice.examples, &clues), &advice.examples);
        let secret = secret.to_string();
        let facts = &advice.facts;
        prop_assert!(facts.present.iter().all(|&symbol| secret.contains(symbol)));
        prop_assert!(facts.absent.iter().all(|&symbol| !secret.contains(symbol)));
        prop_assert!(secret.chars().zip(&facts.places).all(|(symbol, possible)| possible.contains(&symbol)));
        let guess = advice.suggestion.unwrap().guess;
        prop_assert!(clues.iter().all(|clue| clue.guess != guess));
    }

    #[test]
    fn a_won_game_is_par_plus_cost_less_luck(rules in small_rules(), count in 0..5usize, seed: u64) {
        let mut random = random(seed);
        let secret = rules.draw(&mut random);
        let mut clues = true_clues(rules, secret, count, &mut random);
        clues.retain(|clue| clue.guess != secret);
        clues.push(Clue::of(&secret, secret));
        let review = review(rules, &clues);
        prop_assert!(review.exact || rules.length() > 4);
        prop_assert!(review.turns.iter().all(|turn| turn.cost >= 0.0));
        prop_assert!((review.par + review.cost() - review.luck() - clues.len() as f64).abs() < 1e-9);
    }
}

/// Following the suggestions from every secret must add up to the proven total.
#[test]
fn suggestions_are_optimal_all_the_way_down() {
    fn total(rules: Rules, all: &[Code], clues: &[Clue]) -> u32 {
        let (left, Suggestion { guess, proven_total }) =
            (fitting(all, clues), suggest(rules, clues).unwrap());
        let replies: BTreeSet<_> = left.iter().map(|secret| Score::of(secret, &guess)).collect();
        let losing = replies.into_iter().filter(|&score| !rules.is_win(score));
        let after: u32 =
            losing.map(|score| total(rules, &left, &[clues, &[Clue { guess, score }]].concat())).sum();
        assert_eq!(proven_total, Some(left.len() as u32 + after));
        left.len() as u32 + after
    }
    for (rules, lowest) in [(rules("1-9", 3), 2337), (rules_without_leading_zero("0-9", 3), 3151)] {
        assert_eq!(total(rules, &all_codes(rules), &[]), lowest);
    }
}

#[test]
fn the_book_serves_any_first_guess() {
    let rules = rules_without_leading_zero("0-9", 4);
    for guess in ["5832", "9607", "7410"].map(code) {
        let review = review(rules, &[Clue { guess, score: Score { strikes: 0, balls: 1 } }]);
        assert!(review.exact && (review.par - 23283.0 / 4536.0).abs() < 1e-9, "{review:?}");
    }
}

/// Of the orders of 26 letters, the share with exactly k in place is almost 1 / (e k!).
#[test]
fn estimates_are_near_the_known_counts() {
    let rules = rules("a-z", 26);
    for (strikes, factorial) in [(0, 1.0), (3, 6.0), (8, 40320.0)] {
        let count = count(
            rules,
            &[Clue { guess: rules.first_code(), score: Score { strikes, balls: 26 - strikes } }],
        );
        let ratio = count.secrets as f64 * std::f64::consts::E * factorial / rules.secret_count() as f64;
        assert!(!count.exact && (0.8..1.25).contains(&ratio), "{strikes}: {ratio}");
    }
}

#[test]
fn a_huge_game_names_two_replies_to_one_guess() {
    let rules = rules("a-z", 26);
    let clues = [2, 5]
        .map(|strikes| Clue { guess: rules.first_code(), score: Score { strikes, balls: 26 - strikes } });
    let advice = advise(rules, &clues);
    assert_eq!((advice.status, advice.suspects.len()), (Status::Conflict, 2));
}

#[test]
fn stopped_work_gives_no_answer() {
    let stop = AtomicBool::new(true);
    for rules in [rules("1-9", 3), rules("0-9", 4), rules("a-z", 26)] {
        let mut random = random(1);
        let clues = true_clues(rules, rules.draw(&mut random), 2, &mut random);
        let position = Position { rules, clues };
        let solver = Solver::new(&stop);
        assert_eq!(solver.count(&position), Err(Stopped));
        assert_eq!(solver.secrets(&position, 0, 2), Err(Stopped));
        assert_eq!(solver.calculate(&position, None), Err(Stopped));
        assert_eq!(solver.suggest(&position), Err(Stopped));
        assert_eq!(solver.review(&position), Err(Stopped));
    }
}

#[test]
fn a_game_of_words_that_an_unlisted_word_has_won_is_a_conflict() {
    let review_of = |word| {
        let win = Clue::of(&code(word), code(word));
        Solver::to_the_end(|solver| solver.review(&Position::new(Rules::words(3), &[win])))
    };
    assert!(review_of("cat").is_some());
    assert!(review_of("xyz").is_none());
}

/// A proof that runs out of budget falls back on a climb. A stopped one must not.
#[test]
fn a_stop_after_the_census_gives_no_weaker_suggestion() {
    let stop = AtomicBool::new(true);
    for rules in [rules("0-9", 4), rules("a-z", 10)] {
        let mut random = random(1);
        let clues = true_clues(rules, rules.draw(&mut random), 1, &mut random);
        let census = counting::Census::take(rules, &clues, &stop::NEVER).unwrap();
        let prover = proof::Prover::new(rules);
        assert_eq!(advice::suggest(rules, &clues, &census, &prover, &stop), Err(Stopped));
    }
}

#[test]
fn the_prover_tells_a_stop_from_a_spent_budget() {
    let rules = rules("0-6", 4);
    let secrets = all_codes(rules);
    let poor = proof::Prover::within(rules, 1);
    assert_eq!(poor.best(&secrets, &stop::NEVER), Ok(None));
    assert_eq!(poor.best(&secrets, &AtomicBool::new(true)), Err(Stopped));
}

#[test]
fn the_search_for_suspects_stops() {
    let rules = rules("1-9", 3);
    let clues = [0, 1].map(|strikes| Clue { guess: code("123"), score: Score { strikes, balls: 0 } });
    assert_eq!(counting::suspects(rules, &clues, &AtomicBool::new(true)), Err(Stopped));
}

#[test]
#[ignore = "a benchmark"]
#[allow(clippy::print_stdout)]
fn measure_the_error_of_estimates() {
    for (length, most_clues) in [(8, 7), (10, 9), (16, 15)] {
        let rules = rules("a-z", length);
        let mut random = random(1);
        let mut errors = Vec::new();
        for _ in 0..3000 {
            let clues = true_clues(rules, rules.draw(&mut random), most_clues - random.below(3), &mut random);
            let estimate = count(rules, &clues);
            if let Some(exact) =
                (!estimate.exact).then(|| counting::count_within(rules, &clues, 400_000_000)).flatten()
            {
                errors.push((estimate.secrets as f64 / exact as f64 - 1.0).abs() * 100.0);
            }
            if errors.len() == 20 {
                break;
            }
        }
        errors.sort_by(f64::total_cmp);
        println!(
            "length {length}, {} estimates: median {:.0}%, worst {:.0}%",
            errors.len(),
            errors[errors.len() / 2],
            errors[errors.len() - 1]
        );
    }
}

fn count(rules: Rules, clues: &[Clue]) -> Count {
    Solver::to_the_end(|solver| solver.count(&Position::new(rules, clues)))
}

fn advise(rules: Rules, clues: &[Clue]) -> Advice {
    Solver::to_the_end(|solver| solver.advise(&Position::new(rules, clues)))
}

fn suggest(rules: Rules, clues: &[Clue]) -> Option<Suggestion> {
    Solver::to_the_end(|solver| solver.suggest(&Position::new(rules, clues)))
}

fn review(rules: Rules, clues: &[Clue]) -> Review {
    Solver::to_the_end(|solver| solver.review(&Position::new(rules, clues))).unwrap()
}

#[test]
fn advice_on_words_is_about_the_listed_ones() {
    for length in 3..=5 {
        let rules = Rules::words(length);
        let mut random = random(length as u64);
        let secret = rules.draw(&mut random);
        let mut clues = vec![Clue::of(&secret, rules.without_words().draw(&mut random))];
        while !rules.is_won(&clues) {
            let advice = Solver::to_the_end(|solver| solver.advise(&Position::new(rules, &clues)));
            let words = rules.listed_secrets().unwrap().iter();
            let left: Vec<_> = words.filter(|word| clues.iter().all(|clue| clue.fits(word))).collect();
            assert_eq!(advice.count, Count { secrets: left.len() as u128, exact: true });
            let is_in_all = |symbol: &char| left.iter().all(|word| word.bytes().contains(&(*symbol as u8)));
            assert_eq!(advice.facts.present, Vec::from_iter(('a'..='z').filter(is_in_all)));
            let guess = advice.suggestion.unwrap().guess;
            assert_eq!(rules.check_secret(&guess), Ok(()));
            clues.push(Clue::of(&secret, guess));
        }
    }
}

#[test]
fn words_have_a_proven_par() {
    let par = Solver::to_the_end(|solver| solver.par(Rules::words(4)));
    assert_eq!(par, Par { guesses: 2613.0 / 597.0, exact: true });
}
