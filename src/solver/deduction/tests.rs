//! Every reason is held to brute force.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::rules::baseball::{Clue, Code, Rules};
use crate::solver::counting::Census;
use crate::solver::stop::NEVER;
use crate::solver::{Flaw, MISTAKE, Position, Review, Solver};
use crate::testing::{all_codes, code, random, rules, rules_without_leading_zero, seeded};

fn small_rules() -> impl Strategy<Value = Rules> {
    let games = [rules("1-9", 3), rules("1-6", 3), rules("1-5", 5), rules("0-5", 4), rules("a-m", 2)];
    prop::sample::select([&games[..], &[rules_without_leading_zero("0-4", 3)]].concat())
}

/// A secret, and clues that do not win.
pub fn game(rules: Rules, count: usize, seed: u64) -> (Code, Vec<Clue>) {
    let mut random = random(seed);
    let secret = rules.draw(&mut random);
    let guesses = (0..count).map(|_| rules.draw(&mut random)).filter(|&guess| guess != secret);
    (secret, guesses.map(|guess| Clue::of(&secret, guess)).collect())
}

fn holds(fact: Fact, secret: &Code) -> bool {
    let secret = secret.bytes();
    match fact {
        Fact::In(symbol) => secret.contains(&(symbol as u8)),
        Fact::Out(symbol) => !secret.contains(&(symbol as u8)),
        Fact::At { place, symbol } => secret[place] == symbol as u8,
        Fact::NotAt { place, symbol } => secret[place] != symbol as u8,
    }
}

fn fitting(all: &[Code], clues: &[Clue], chosen: &[usize]) -> Vec<Code> {
    all.iter().copied().filter(|secret| chosen.iter().all(|&clue| clues[clue].fits(secret))).collect()
}

fn forces(all: &[Code], clues: &[Clue], chosen: &[usize], fact: Fact) -> bool {
    fitting(all, clues, chosen).iter().all(|secret| holds(fact, secret))
}

fn has_no_spare_clue(all: &[Code], clues: &[Clue], because: &[usize], fact: Fact) -> bool {
    let without = |spare: usize| [&because[..spare], &because[spare + 1..]].concat();
    (0..because.len()).all(|spare| !forces(all, clues, &without(spare), fact))
}

/// The facts of `--json` that the first `count` clues force.
fn forced(rules: Rules, all: &[Code], clues: &[Clue], count: usize) -> BTreeSet<Fact> {
    let left = fitting(all, clues, &Vec::from_iter(0..count));
    let about = |symbol| {
        let placed = (0..rules.length()).map(move |place| Fact::At { place, symbol });
        placed.chain([Fact::In(symbol), Fact::Out(symbol)])
    };
    let facts = rules.symbols().bytes().map(char::from).flat_map(about);
    facts.filter(|&fact| left.iter().all(|secret| holds(fact, secret))).collect()
}

pub fn review(rules: Rules, clues: &[Clue]) -> Review {
    Solver::to_the_end(|solver| solver.review(&Position::new(rules, clues))).unwrap()
}

fn clues_of(secret: &str, guesses: &str) -> Vec<Clue> {
    guesses.split(' ').map(|guess| Clue::of(&code(secret), code(guess))).collect()
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_turn_teaches_exactly_the_new_facts_with_no_spare_clue(rules in small_rules(), count in 1..8usize, seed: u64) {
        let (_, clues) = game(rules, count, seed);
        let all = all_codes(rules);
        for (turn, reviewed) in review(rules, &clues).turns.iter().enumerate() {
            let new = &forced(rules, &all, &clues, turn + 1) - &forced(rules, &all, &clues, turn);
            prop_assert_eq!(reviewed.learned.iter().map(|lesson| lesson.fact).collect::<BTreeSet<_>>(), new);
            for Lesson { fact, because } in &reviewed.learned {
                prop_assert!(because.is_sorted() && because.last() <= Some(&turn));
                prop_assert!(forces(&all, &clues, because, *fact) && has_no_spare_clue(&all, &clues, because, *fact));
            }
        }
    }

    #[test]
    fn the_cause_of_a_mistake_is_true_of_the_secrets_left(rules in small_rules(), count in 2..7usize, seed: u64) {
        let (_, clues) = game(rules, count, seed);
        let all = all_codes(rules);
        for (turn, reviewed) in review(rules, &clues).turns.iter().enumerate() {
            prop_assert_eq!(reviewed.mistake.is_some(), reviewed.cost >= MISTAKE);
            let Some(mistake) = &reviewed.mistake else { continue };
            let left = fitting(&all, &clues, &Vec::from_iter(0..turn));
            let replies = |guess| left.iter().map(|secret| Clue::of(secret, guess).score).collect::<BTreeSet<_>>().len();
            let pairs_left = |guess| {
                let alike = |secret: &Code| left.iter().filter(|other| Clue::of(secret, guess).fits(other)).count();
                left.iter().filter(|&&secret| secret != guess).map(alike).sum::<usize>()
            };
            let (played, best) = (reviewed.clue.guess, reviewed.best);
            let is_true = match mistake.flaw {
                Flaw::Repeats(earlier) => earlier < turn && clues[earlier].guess == played,
                Flaw::SecretWasKnown => left == [best],
                Flaw::TellsNothing => replies(played) == 1,
                Flaw::CannotWin => !left.contains(&played) && left.contains(&best),
                Flaw::LeavesMore(_) => pairs_left(played) > pairs_left(best),
                Flaw::HasFewerReplies(_) => replies(played) < replies(best),
                Flaw::LeavesHarderGroups => replies(played) >= replies(best),
                Flaw::Unexplained => false,
            };
            prop_assert!(is_true, "{mistake:?} in turn {turn} of {clues:?}");
        }
    }

    #[test]
    fn a_lead_is_proven_and_not_on_the_memo_pad(rules in small_rules(), count in 1..6usize, seed: u64, marked: u16) {
        let (_, clues) = game(rules, count, seed);
        let all = all_codes(rules);
        let symbols = rules.symbols().bytes().enumerate().filter(|(number, _)| marked >> number & 3 == 3);
        let marks: Vec<_> = symbols.map(|(_, symbol)| Fact::Out(symbol.into())).collect();
        let known = forced(rules, &all, &clues, clues.len());
        let lead = lead(rules, &clues, &marks, &NEVER).unwrap();
        prop_assert_eq!(lead.wrong_mark.is_some(), marks.iter().any(|mark| known.contains(&Fact::In(mark.symbol()))));
        let every_clue = Vec::from_iter(0..clues.len());
        for &fact in lead.steps.iter().flat_map(|step| &step.facts) {
            prop_assert!(forces(&all, &clues, &every_clue, fact));
        }
        let is_news = |step: &Step| step.facts.iter().all(|fact| !marks.contains(fact));
        prop_assert!(lead.wrong_mark.is_some() || lead.steps.iter().all(is_news));
    }

    #[test]
    fn the_steps_reach_all_that_is_certain_and_each_follows_from_what_it_cites(rules in small_rules(), count in 1..7usize, seed: u64) {
        let (_, clues) = game(rules, count, seed);
        let all = all_codes(rules);
        let steps = Solver::to_the_end(|solver| solver.reasoning(&Position::new(rules, &clues)));
        check_steps(&all, &clues, &steps, Vec::new());
        let reached = grid::Grid::of(rules, &Vec::from_iter(steps.iter().flat_map(|step| step.facts.clone())));
        let known = Knowledge::of_census(&Census::take(rules, &clues, &NEVER).unwrap(), rules);
        prop_assert!(certain_facts(&known, rules).into_iter().all(|fact| reached.holds(fact)));
    }

    #[test]
    fn a_puzzle_has_one_secret_and_no_spare_clue(rules in small_rules(), level in 0..3usize, seed: u64) {
        let Puzzle { secret, clues } = compose(rules, LEVELS[level], &mut random(seed), &NEVER).unwrap();
        let all = all_codes(rules);
        let every_clue = Vec::from_iter(0..clues.len());
        prop_assert_eq!(fitting(&all, &clues, &every_clue), [secret]);
        for spare in 0..clues.len() {
            let others = [&every_clue[..spare], &every_clue[spare + 1..]].concat();
            prop_assert!(clues[spare].guess != secret && fitting(&all, &clues, &others).len() > 1);
        }
    }
}

pub const LEVELS: [Technique; 3] = [Technique::Total, Technique::Compare, Technique::Suppose];

/// Checks by brute force that each step follows from its own clues and premises alone, and cites only what is `stated`.
fn check_steps(all: &[Code], clues: &[Clue], steps: &[Step], mut stated: Vec<Fact>) {
    for step in steps {
        let is_a_rule = |fact: Fact| all.iter().all(|code| holds(fact, code));
        assert!(step.premises.iter().all(|&fact| stated.contains(&fact) || is_a_rule(fact)), "{step:?}");
        if let Argument::Suppose(supposed, inner) = &step.argument {
            check_steps(all, clues, inner, [&stated[..], &[*supposed]].concat());
            assert!(inner.last().unwrap().facts.is_empty() && step.facts == [supposed.negation()]);
        } else {
            let mut left = fitting(all, clues, &step.clues());
            left.retain(|code| step.premises.iter().all(|&fact| holds(fact, code)));
            assert!(!step.facts.is_empty() || left.is_empty(), "{step:?}");
            assert!(left.iter().all(|code| step.facts.iter().all(|&fact| holds(fact, code))), "{step:?}");
        }
        stated.extend(&step.facts);
    }
}

#[test]
fn a_puzzles_level_is_its_hardest_technique() {
    for (seed, wanted) in (0..12).zip(LEVELS.into_iter().cycle()) {
        let Puzzle { clues, .. } = compose(Rules::default(), wanted, &mut random(seed), &NEVER).unwrap();
        let steps = Solver::to_the_end(|solver| solver.reasoning(&Position::new(Rules::default(), &clues)));
        assert_eq!(steps.iter().map(Step::technique).max().unwrap().max(Technique::Total), wanted);
    }
}

#[test]
fn a_lead_is_short_where_the_way_to_a_weighty_fact_is_long() {
    let steps = lead(rules("1-9", 4), &clues_of("7326", "6375 7436"), &[], &NEVER).unwrap().steps;
    assert!((1..=5).contains(&Step::flattened(&steps).len()), "{steps:?}");
}

#[test]
fn a_contradiction_is_not_blamed_where_it_is_not_the_cause() {
    let turns = review(Rules::default(), &clues_of("713", "123 145 712 713")).turns;
    assert!(!turns[2].ignores.is_empty());
    assert!(matches!(turns[2].mistake.as_ref().unwrap().flaw, Flaw::LeavesMore(_)), "{:?}", turns[2]);
}

#[test]
fn what_a_huge_game_teaches_holds_for_its_secret() {
    let secret = "qwertyuiop";
    let clues = clues_of(secret, "asdfghjklz poiuytrewq qwertyuipo");
    let lessons: Vec<_> =
        review(rules("a-z", 10), &clues).turns.into_iter().flat_map(|turn| turn.learned).collect();
    assert!(lessons.iter().all(|lesson| holds(lesson.fact, &code(secret))));
    assert!(lessons.contains(&Lesson { fact: Fact::Out('a'), because: vec![0] }));
    assert!(lessons.contains(&Lesson { fact: Fact::In('q'), because: vec![1] }));
}

#[test]
fn clues_that_conflict_have_no_review() {
    let false_win = [clues_of("456", "123"), clues_of("123", "123")].concat();
    let no_secret = [clues_of("231", "123"), clues_of("789", "123")].concat();
    for clues in [false_win, no_secret] {
        assert_eq!(Solver::new(&NEVER).review(&Position::new(Rules::default(), &clues)), Ok(None));
    }
}
