use crate::play::GameKind;
use crate::play::modes::puzzle;
use crate::play::{GameId, Level};
use crate::rules::baseball::{Clue, Rules};
use crate::session::Screen;
use crate::session::formats::link;
use crate::session::game::unfinished;
use crate::session::records;
use crate::session::testing::{PAGE_URL, Window};
use crate::session::{Command, Purpose, Route};
use crate::solver;
use crate::testing::{code, rules};
use crate::text::Lang;

/// Version 1, for the interface's example. Never change it.
const SAMPLE_LINK: &str = "1aaaaaaaaaaaaaaaaaaaaaaaaa5th3cnpne5quas3wnimxkzmhn37aih2qp3mqja6pd4a6h5p";

fn example_clues() -> Vec<Clue> {
    ["123", "356", "478", "124"].map(|guess| Clue::of(&code("329"), code(guess))).into()
}

fn at_the_example() -> Window {
    let mut page = Window::page();
    page.open(Route::Puzzle { link: SAMPLE_LINK.into() });
    page
}

fn solution(window: &Window) -> String {
    let screen = window.codes();
    solver::Solver::to_the_end(|solver| {
        solver.sample(&solver::Position::new(screen.rules, &screen.board.rows.clues))
    })[0]
        .to_string()
}

fn puzzles_counted(window: &Window) -> (u64, u64) {
    let count = window.with_archive(records::tally).unwrap().count(GameKind::Puzzle);
    (count.played, count.won)
}

#[test]
fn a_puzzle_is_answered_once_counted_and_exported() {
    let mut page = Window::page();
    page.begin(puzzle::spec(Rules::default(), Level::Hard));
    let first = page.codes().board.rows.clues.clone();
    page.reload();
    assert!(page.codes().board.rows.clues == first && page.codes().particulars.reasoning().is_empty());
    page.play(&solution(&page));
    assert!(page.codes().ending.as_ref().unwrap().won && !page.codes().particulars.reasoning().is_empty());

    page.again();
    assert_ne!(page.codes().board.rows.clues, first);
    page.play(&solution(&page).chars().rev().collect::<String>());
    assert!(page.codes().ending.as_ref().unwrap().results[0].starts_with("It breaks clue"));
    assert_eq!(puzzles_counted(&page), (2, 1));

    let lines = page.export();
    let elsewhere = Window::terminal();
    elsewhere.import(&lines).unwrap();
    assert_eq!(puzzles_counted(&elsewhere), (2, 1));
}

#[test]
fn a_broken_clue_is_explained_in_the_chosen_word_for_nothing() {
    for (says_out, word) in [(false, "nothing"), (true, "out")] {
        let mut page = Window::page();
        page.say_out(says_out);
        page.open(Route::Puzzle { link: SAMPLE_LINK.into() });
        page.play("456");
        let explanation = &page.codes().ending.as_ref().unwrap().results[0];
        assert!(explanation.starts_with(&format!("It breaks clue 1: against 456, 123 would get {word}, ")));
    }
}

#[test]
fn its_link_gives_a_friend_the_same_clues_as_practice() {
    assert_eq!(link::puzzle_text(GameId(7), Rules::default(), Level::Normal, &example_clues()), SAMPLE_LINK);
    let mut page = Window::page();
    page.begin(puzzle::spec(rules("0-9", 4), Level::Easy));
    let text = page.shared().unwrap().text.clone();
    let link = text.lines().last().unwrap().strip_prefix(&format!("{PAGE_URL}#p/")).unwrap();
    let mut friend = Window::someone_else(5);
    friend.open(Route::Puzzle { link: link.into() });
    assert_eq!(friend.codes().board.rows.clues, page.codes().board.rows.clues);
    friend.play(&solution(&friend));
    assert!(friend.codes().ending.as_ref().unwrap().won && puzzles_counted(&friend) == (0, 0));
}

#[test]
fn its_link_leads_back_to_the_same_game() {
    let mut page = at_the_example();
    page.send(Command::Mark { text: "1".into(), place: None });
    page.home();
    page.open(Route::Puzzle { link: SAMPLE_LINK.into() });
    assert!(page.codes().memo.keys[0].mark.is_some());
    page.play("329");
    page.open(Route::Puzzle { link: SAMPLE_LINK.into() });
    assert!(page.codes().game.over && page.games().len() == 1 && page.home().unfinished.is_empty());
    assert!(page.records().invitation.unwrap().starts_with("Practice"));
}

#[test]
fn a_link_whose_clues_are_no_puzzle_is_refused() {
    let text = |rules, clues: &[Clue]| link::puzzle_text(GameId(7), rules, Level::Easy, clues);
    let win = Clue::of(&code("329"), code("329"));
    let conflict = [example_clues(), vec![Clue::of(&code("456"), code("123"))]].concat();
    for link in [
        text(Rules::default(), &example_clues()[..2]),
        text(Rules::default(), &[win]),
        text(Rules::default(), &conflict),
        text(Rules::default(), &example_clues().repeat(6)),
        text(rules("a-z", 26), &[]),
        SAMPLE_LINK[..40].into(),
    ] {
        let mut page = Window::page();
        page.open(Route::Puzzle { link });
        assert!(page.is_missing());
    }
}

#[test]
fn hints_give_its_steps_in_turn_and_then_no_more() {
    let mut page = at_the_example();
    let mut steps = 0;
    while page.codes().coach.hint.as_ref().is_none_or(|hint| hint.has_next) {
        page.play("?");
        steps += 1;
        assert_eq!(page.codes().particulars.reasoning().len(), steps);
    }
    let ticket = page.ticket();
    page.play("?");
    assert!(steps > 1 && page.ticket() == ticket);
}

#[test]
fn a_hint_passes_over_the_steps_that_are_on_the_memo_pad() {
    let stop = std::sync::atomic::AtomicBool::new(false);
    let steps = solver::Solver::new(&stop)
        .reasoning(&solver::Position::new(Rules::default(), &example_clues()))
        .unwrap();
    let mut page = at_the_example();
    for &fact in &steps[0].facts {
        let (place, presses) = match fact {
            solver::Fact::Out(_) => (None, 1),
            solver::Fact::In(_) => (None, 2),
            solver::Fact::NotAt { place, .. } => (Some(place), 1),
            solver::Fact::At { place, .. } => (Some(place), 2),
        };
        page.send(Command::Mark { text: fact.symbol().to_string().repeat(presses), place });
    }
    page.play("?");
    for _ in 0..2 {
        assert!(page.codes().coach.hint.as_ref().unwrap().text.starts_with("Hint 2/"));
        page.send(Command::NoteHint);
        page.reload();
    }
}

#[test]
fn noting_a_hint_marks_the_facts_of_the_steps_before_it_too() {
    let marks_after = |notes: [bool; 2]| {
        let mut page = at_the_example();
        for is_noted in notes {
            page.play("?");
            if is_noted {
                page.send(Command::NoteHint);
            }
        }
        Vec::from_iter(page.codes().memo.keys.iter().map(|key| key.mark))
    };
    assert_eq!(marks_after([false, true]), marks_after([true, true]));
}

#[test]
fn a_hint_says_when_its_steps_refute_a_mark() {
    // The first says that 4 is in. The second says that 2 can be first, where the steps put another symbol.
    for (text, place) in [("44", None), ("22", Some(0))] {
        let mut page = at_the_example();
        page.send(Command::Mark { text: text.into(), place });
        while page.codes().coach.hint.as_ref().is_none_or(|hint| hint.has_next) {
            page.play("?");
        }
        assert!(page.codes().coach.hint.as_ref().unwrap().text.contains("Your mark for"), "{text}");
        page.send(Command::NoteHint);
        assert!(place.is_none() || !page.codes().coach.hint.as_ref().unwrap().text.contains("Your mark for"));
    }
}

#[test]
fn an_imported_puzzle_must_leave_one_secret() {
    let import = |line: &str| Window::terminal().import(line);
    let line = at_the_example().export();
    assert!(import(&line).is_ok());
    assert!(import(&line.replace(r#","2 show 124""#, "")).is_err());
}

#[test]
fn home_continues_a_puzzle_which_resume_leaves_alone() {
    let mut page = at_the_example();
    let route = page.route.clone().unwrap();
    assert_eq!(page.home().unfinished[0].route, route);
    assert_eq!(page.with_archive(unfinished::to_resume), Ok(None));
}

#[test]
fn its_setup_offers_only_rules_that_have_puzzles() {
    let mut page = Window::page();
    page.open(Route::Setup { purpose: Purpose::Puzzle });
    for (field, option) in [("length", "6"), ("kind", "letters")] {
        page.choose(field, option);
    }
    let Screen::Setup(setup) = &page.screen else { panic!("no setup") };
    let lengths = &setup.fields[1];
    assert_eq!((lengths.options.len(), lengths.options[lengths.chosen].label.as_str()), (3, "4"));
}

#[test]
fn its_steps_and_its_ending_call_a_row_what_the_board_does() {
    let mut page = Window::page();
    page.session.set_lang(Lang::KO);
    page.open(Route::Play { purpose: Purpose::Puzzle });
    let shown = page.guesses().remove(0);
    page.play(&shown);
    let row = Lang::KO.turn_suffix();
    assert!(page.codes().ending.as_ref().unwrap().results[0].starts_with(&format!("1{row}")));
    let steps: String = page.codes().particulars.reasoning().iter().map(|step| step.paragraph()).collect();
    assert!(steps.contains(row) && !steps.contains("번 단서"), "{steps}");
}
