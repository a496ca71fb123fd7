use std::collections::BTreeSet;

use super::progress::ReviewProgress;
use crate::play::{COMPUTER, Hinted};
use crate::random::Seed;
use crate::rules::baseball::{Clue, Rules};
use crate::session::calculator::CalculatorCommand;
use crate::session::calculator::Edit;
use crate::session::review::ReviewPart;
use crate::session::testing::Window;
use crate::session::{Command, Refusal, Route};
use crate::session::{Jobs, Screen};
use crate::solver::{Position, Solver};
use crate::testing::{code, random};

fn part(window: &Window) -> &ReviewPart {
    let Screen::Review(screen) = &window.screen else { panic!("no review: {:?}", window.screen) };
    &screen.parts[0]
}

fn reviewing(secret: &str, guesses: &str) -> Window {
    let mut page = Window::page();
    page.practise(secret, guesses);
    page.open(page.codes().review().cloned().unwrap());
    page
}

#[test]
fn it_leads_with_the_costliest_turn_and_gives_its_real_cause() {
    let page = reviewing("713", "123 145 712 713");
    let part = part(&page);
    assert_eq!(part.key_turn, Some(2));
    assert!(part.headline.starts_with("Turn 3 mattered most") && part.advice.is_some());
    let turn = &part.turns[2];
    assert!(turn.remarks[0].contains("leaves") && !turn.remarks[0].contains("Ruled out"), "{turn:?}");
    let sizes: Vec<usize> =
        turn.pictures.iter().map(|picture| picture.groups.iter().map(|group| group.size).sum()).collect();
    assert_eq!(sizes, [part.turns[1].left.parse::<usize>().unwrap(); 2]);
}

#[test]
fn a_game_that_was_given_up_shows_its_secret_from_the_records() {
    let mut page = reviewing("713", "123 !");
    assert_eq!(part(&page).secret.as_deref(), Some("The secret: 713"));
    page.practise("713", "!");
    let route = page.records().history.games.remove(0).route.unwrap();
    page.open(route);
    assert_eq!(page.codes().ending.as_ref().unwrap().secret, Some(code("713")));
}

#[test]
fn a_costly_guess_that_won_is_said_to_have_won() {
    assert!(
        part(&reviewing("324", "123 145 324")).headline.starts_with("324 won, but it was a gamble of 1 in")
    );
}

#[test]
fn hinted_turns_are_marked_and_never_praised() {
    let page = reviewing("713", "123 ? ? ? 145 713");
    let part = part(&page);
    let marked: Vec<_> = part.turns.iter().map(|turn| turn.remarks == ["Played after a hint."]).collect();
    assert_eq!(marked, [false, true, false]);
    assert!(part.conclusion.as_ref().unwrap().starts_with("Play with hints"));
}

#[test]
fn the_sum_adds_up_as_it_is_printed() {
    let rules = Rules::default();
    let mut window = Window::terminal();
    let mut random = random(1);
    for _ in 0..60 {
        let secret = rules.draw(&mut random);
        let misses = (0..2).map(|_| rules.draw(&mut random)).filter(|&guess| guess != secret);
        let clues = misses.chain([secret]).map(|guess| Clue::of(&secret, guess)).collect();
        window.send(Command::Review { position: Position { rules, clues }, hinted: Hinted::NEVER });
        let sum = part(&window).sum.clone().unwrap();
        let numbers = sum.split(' ').filter_map(|word| word.parse::<f64>().ok());
        let [guesses, par, cost, luck] = numbers.collect::<Vec<_>>()[..] else { panic!("{sum}") };
        let luck = if sum.contains("- luck") { -luck } else { luck };
        assert!((par + cost + luck - guesses).abs() < 1e-9, "{sum}");
    }
}

#[test]
fn trying_again_keeps_the_earlier_clues_and_draws_another_secret_that_fits() {
    let mut page = reviewing("328", "123 356 328");
    let review = page.route.clone().unwrap();
    let mut secrets = BTreeSet::new();
    for _ in 0..30 {
        page.open(review.clone());
        page.send(Command::Retry { kept: 2 });
        assert_eq!(
            page.codes().board.rows.clues,
            ["123", "356"].map(|guess| Clue::of(&code("328"), code(guess)))
        );
        let table = page.with_archive(|archive| archive.load_listed(page.number())).unwrap().table;
        assert!(table.header().practice && page.codes().game.message.contains("drawn afresh"));
        secrets.insert(table.codes(COMPUTER).unwrap().my_secret.unwrap());
    }
    assert_eq!(secrets, ["152", "324", "327", "329"].map(code).into());
    page.play("456");
    assert!(page.codes().game.is_practice);
    page.open(review);
    assert_eq!(page.try_send(Command::Retry { kept: 3 }), Err(Refusal::OutOfPlace));
}

#[test]
fn it_calls_nothing_out_once_that_is_chosen() {
    let mut page = reviewing("713", "456 456 713");
    let review = page.route.clone().unwrap();
    page.say_out(true);
    page.open(review);
    let repeat = &part(&page).turns[1];
    assert_eq!(repeat.row.verdict, "Out");
    assert_eq!(repeat.pictures[0].groups[0].verdict, "Out");
}

#[test]
fn the_calculator_leads_to_a_review_while_its_clues_agree() {
    let mut page = Window::page();
    let enter = |page: &mut Window, text: &str| {
        page.open(Route::Calculator { rules: Rules::default() });
        page.send(CalculatorCommand::Calculate { edit: Edit::Enter { text: text.into(), correcting: None } });
        page.calculator().review.clone()
    };
    let review = enter(&mut page, "123 3B").unwrap();
    page.open(review.clone());
    page.reload();
    assert_eq!(part(&page).turns[0].left, "2");
    assert_eq!(enter(&mut page, "456 1B"), None);
    page.open(review);
    assert!(page.is_missing());
}

#[test]
fn the_turn_that_a_review_names_for_its_luck_agrees_with_its_verdict() {
    let mut page = Window::page();
    for secret in ["456", "713", "928", "365", "841", "297", "534", "689"] {
        page.practise(secret, "123");
        while !page.codes().game.over {
            let position = Position::new(page.codes().rules, &page.codes().board.rows.clues);
            page.play(&Solver::to_the_end(|solver| solver.suggest(&position)).unwrap().guess.to_string());
        }
        page.open(page.codes().review().unwrap().clone());
        let Screen::Review(review) = &page.screen else { panic!("no review") };
        let (headline, verdict) = (&review.parts[0].headline, review.parts[0].conclusion.as_ref().unwrap());
        assert!(
            !headline.contains("Your luckiest") || verdict.contains("luck was good"),
            "{headline} {verdict}"
        );
        assert!(!headline.contains("unluckiest") || verdict.contains("luck was bad"), "{headline} {verdict}");
    }
}

#[test]
fn a_large_game_shows_its_first_turns_before_the_rest() {
    let rules = crate::testing::rules("a-z", 5);
    let guesses = ["abcde", "fghij", "klmno", "pqrst", "uvwxy", "hoxyz", "house"];
    let position = Position::new(rules, &guesses.map(|guess| Clue::of(&code("house"), code(guess))));
    let mut turns_shown = Vec::new();
    let last = Jobs::run_inline(Seed::from_number(1), |jobs| {
        let progress = ReviewProgress::of(&position, jobs);
        if let ReviewProgress::Begun(review) = &progress {
            turns_shown.push(review.turns.len());
        }
        progress
    });
    assert_eq!(turns_shown, [1, 5, 6]);
    let whole = Solver::to_the_end(|solver| solver.review(&position)).unwrap();
    assert!(matches!(last, ReviewProgress::Done(review) if review == whole));
}
