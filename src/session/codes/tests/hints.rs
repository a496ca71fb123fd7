use crate::play::memo::Mark;
use crate::play::modes::solo;
use crate::rules::baseball::Rules;
use crate::session::testing::Window;
use crate::session::{Command, NewGame, Route};

fn hint(window: &mut Window) -> String {
    window.play("?");
    window.codes().coach.hint.clone().unwrap().text
}

fn after_marking(text: &str) -> Window {
    let mut page = Window::page();
    page.practise("328", "123 356");
    page.send(Command::Mark { text: text.into(), place: None });
    page
}

/// The secret is 428, and the last guess differs from the first in one symbol.
fn after_a_small_change() -> Window {
    let mut page = Window::page();
    page.practise("428", "123 124");
    page
}

#[test]
fn hints_go_from_the_clues_to_the_reasoning_to_the_best_guess() {
    let mut page = after_a_small_change();
    assert_eq!(hint(&mut page), "Hint 1/3: Look at turns 1 and 2 together. What follows?");
    assert_eq!(page.codes().coach.hint.as_ref().unwrap().rows, [0, 1]);
    assert_eq!(
        hint(&mut page),
        "Hint 2/3: [Comparing] Turn 1 (123) got 1S 0B, so exactly one of its digits is in the secret. \
         Turn 2 (124) got 1S 1B, so exactly two of its digits are in the secret. \
         Both guesses use 1 and 2. The only difference is that 123 has the digit 3, while 124 has the digit 4. \
         Turn 2 has one more secret digit than turn 1. \
         The extra one can only be the digit 4, so 4 is in. \
         If 3 were in too, both guesses would have the same number of secret digits. \
         But they do not, so 3 is out."
    );
    page.send(Command::NoteHint);
    let marks = page.codes().memo.keys.iter().filter_map(|key| Some((key.symbol, key.mark?)));
    assert_eq!(marks.collect::<Vec<_>>(), [('3', Mark::Out), ('4', Mark::In)]);
    assert!(
        page.codes()
            .coach
            .hint
            .as_ref()
            .is_some_and(|hint| !hint.offers_marks && hint.text.contains("4 is in"))
    );

    page.reload();
    let best = hint(&mut page);
    let ticket = page.ticket();
    assert!(
        best.starts_with("Hint 3/3: The best guess is") && hint(&mut page) == best && page.ticket() == ticket
    );
    page.play("374");
    assert!(page.codes().coach.hint.is_none() && hint(&mut page).starts_with("Hint 1/3"));
}

#[test]
fn the_last_hint_keeps_the_reasoning_and_asking_again_looks_at_the_memo_anew() {
    let mut page = after_a_small_change();
    let best = [(); 3].map(|()| hint(&mut page)).last().unwrap().clone();
    assert!(page.codes().coach.hint.as_ref().is_some_and(|hint| hint.offers_marks && hint.rows == [0, 1]));
    page.send(Command::Mark { text: "4".into(), place: None });
    assert_eq!(hint(&mut page), format!("{best} Your mark for 4 goes against the steps so far."));
}

#[test]
fn a_hint_counts_the_hits_where_that_gives_the_next_fact() {
    let mut page = Window::page();
    page.practise("215", "123 456");
    hint(&mut page);
    assert!(hint(&mut page).ends_with("that these guesses do not use (7, 8 and 9) are out."));
}

#[test]
fn where_no_step_is_found_a_hint_says_what_to_do() {
    let mut page = Window::page();
    page.practise("328", "123");
    assert!(
        hint(&mut page).starts_with("Hint 1/3: Nothing more follows easily, so look for a guess that fits")
    );
    assert!(hint(&mut page).contains("such as"));
}

#[test]
fn a_hint_names_a_wrong_mark_and_moves_on_once_it_is_mended() {
    let mut page = after_a_small_change();
    page.send(Command::Mark { text: "4".into(), place: None });
    assert!(hint(&mut page).contains("One of your marks is wrong"));
    assert!(hint(&mut page).ends_with("Your mark for 4 goes against the steps so far."));
    page.send(Command::Mark { text: "4".into(), place: None });
    let moved_on = page.codes().coach.hint.clone().unwrap().text;
    assert!(moved_on.starts_with("Hint 2/3: That mark is fixed.") && moved_on.ends_with("3 is out."));
    assert!(hint(&mut page).starts_with("Hint 3/3: The best guess"));
}

#[test]
fn a_mark_that_is_put_back_is_not_called_fixed() {
    let mut page = after_a_small_change();
    page.send(Command::Mark { text: "4".into(), place: None });
    hint(&mut page);
    let mut calls_it_fixed = |marks: &str| {
        page.send(Command::Mark { text: marks.into(), place: None });
        page.codes().coach.hint.as_ref().unwrap().text.contains("fixed")
    };
    assert!(calls_it_fixed("4"));
    assert!(!calls_it_fixed("44"));
}

#[test]
fn a_hint_points_at_a_turn_with_no_hits_that_it_rests_on() {
    let mut page = Window::page();
    page.practise("483", "123 145 267");
    assert_eq!(hint(&mut page), "Hint 1/3: Look at turns 1, 2 and 3 together. What follows?");
    assert!(hint(&mut page).contains("We know that 2 is out"));
    assert_eq!(page.codes().coach.hint.as_ref().unwrap().rows, [0, 1, 2]);
}

#[test]
fn a_hint_flags_marks_that_cannot_all_be_right() {
    // One clue proves no digit to be in, and so refutes no single mark.
    let mut page = Window::page();
    page.practise("328", "123");
    page.send(Command::Mark { text: "123456789".into(), place: None });
    assert_eq!(hint(&mut page), "Hint 1/3: One of your marks is wrong. Look again at turn 1.");
    assert!(hint(&mut page).ends_with("Your marks do not allow that."));
    // Each symbol goes on from out to in, and then to no mark.
    page.send(Command::Mark { text: "123456789".repeat(2), place: None });
    assert!(!page.codes().coach.hint.as_ref().unwrap().text.contains("Your marks"));

    page.practise("789", "123");
    page.send(Command::Mark { text: "123456789".into(), place: None });
    assert!(hint(&mut page).contains("One of your marks is wrong"));
    assert_eq!(hint(&mut page), "Hint 2/3: The secret has 3 places. Your marks do not allow that.");
}

#[test]
fn a_symbol_that_only_can_stand_somewhere_is_not_known_to_be_in() {
    let mut page = after_a_small_change();
    page.send(Command::Mark { text: "4455".into(), place: Some(0) });
    hint(&mut page);
    assert!(hint(&mut page).contains("4 is in"));
}

#[test]
fn a_mark_that_the_clues_do_not_refute_gives_nothing_away() {
    // The secret has an 8, but nobody could know that yet.
    assert!(!hint(&mut after_marking("8")).contains("wrong"));
}

#[test]
fn before_any_clue_a_hint_is_free_and_the_first_real_one_says_what_it_costs() {
    let mut page = Window::page();
    page.open(Route::Daily);
    assert_eq!(page.codes().coach.hint_cost, None);
    for _ in 0..3 {
        assert_eq!(hint(&mut page), "There is no clue yet, so any guess will do.");
    }
    assert!(!page.games()[0].helped);
    page.play("1234");
    assert!(page.codes().coach.hint.is_none() && page.codes().coach.hint_cost.is_some());
    hint(&mut page);
    assert!(page.games()[0].helped && page.codes().coach.hint_cost.is_none());
}

#[test]
fn the_coach_names_a_first_guess_too_but_not_at_once() {
    let mut window = Window::terminal();
    window.send(Command::NewGame(NewGame {
        coach: true,
        ..NewGame::plain(solo::spec(Rules::default(), None))
    }));
    assert!(!hint(&mut window).contains("123"));
    assert_eq!(hint(&mut window), "Hint 2/2: The best guess is 123.");
}
