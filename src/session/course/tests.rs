use super::{DRILLS, LessonCommand, LessonScreen};
use crate::play::memo::Mark;
use crate::random::Seed;
use crate::session::testing::Window;
use crate::session::work::MakeDrill;
use crate::session::{Command, Jobs, MenuName, Route, Screen};
use crate::solver::{Drill, Fact, Question, Topic};
use crate::text::Lang;

fn lesson(window: &Window) -> LessonScreen {
    let Screen::Lesson(lesson) = &window.screen else { panic!("no lesson: {:?}", window.screen) };
    *lesson.clone()
}

fn drill(topic: Topic, number: u32) -> Drill {
    Jobs::run_inline(Seed::from_number(0), |jobs| jobs.result(&MakeDrill { topic, number })).unwrap()
}

fn mark(window: &mut Window, fact: Fact) {
    let mark = if matches!(fact, Fact::In(_) | Fact::At { .. }) { Mark::In } else { Mark::Out };
    window.send(Command::SetMark { symbol: fact.symbol(), place: fact.place(), mark: Some(mark) });
}

fn proceed(window: &mut Window) {
    window.send(Command::Lesson(LessonCommand::Proceed { page: lesson(window).page }));
}

/// Gives the right answer, twice as a double tap would.
fn solve(window: &mut Window, drill: &Drill) {
    let choice = match &drill.question {
        Question::Mark(step) => {
            step.facts.iter().for_each(|&fact| mark(window, fact));
            None
        }
        Question::Secret { answer, .. } | Question::Split { answer, .. } => Some(*answer),
    };
    let page = lesson(window).page;
    for _ in 0..2 {
        window.send(Command::Lesson(LessonCommand::Answer { page, choice }));
    }
    assert!(lesson(window).is_answered, "{drill:?}");
}

fn blurbs(window: &mut Window) -> Vec<String> {
    window.open(Route::Menu { menu: MenuName::Course });
    let Screen::Menu(menu) = &window.screen else { panic!("no menu") };
    menu.tiles.iter().map(|tile| tile.blurb.clone()).collect()
}

#[test]
fn the_whole_course_can_be_worked_through_and_its_progress_moves_with_an_export() {
    let mut page = Window::page();
    page.open(Route::Lesson { topic: Topic::Reply });
    for topic in Topic::ALL {
        assert!(lesson(&page).is_example);
        for number in 1..=DRILLS {
            assert!(lesson(&page).onward.is_none());
            proceed(&mut page);
            solve(&mut page, &drill(topic, number));
        }
        assert!(lesson(&page).feedback.unwrap().contains("finished"));
        assert_eq!(lesson(&page).was_right, Some(true));
        page.open(lesson(&page).onward.unwrap().route);
    }
    let lines = page.export();
    let mut elsewhere = Window::someone_else(2);
    elsewhere.import(&lines).unwrap();
    assert_eq!(blurbs(&mut elsewhere), ["Done ✓"; 8]);
}

#[test]
fn a_wrong_mark_is_shown_a_secret_that_refutes_it_and_a_shown_answer_does_not_count() {
    let mut page = Window::page();
    page.open(Route::Lesson { topic: Topic::Compare });
    proceed(&mut page);
    let first = drill(Topic::Compare, 1);
    let Question::Mark(step) = &first.question else { panic!("nothing to mark") };
    let wrong = step.facts[0].negation();
    mark(&mut page, wrong);
    page.send(Command::Lesson(LessonCommand::Answer { page: lesson(&page).page, choice: None }));
    let feedback = lesson(&page).feedback.unwrap();
    assert!(
        first
            .secrets
            .iter()
            .any(|secret| feedback.contains(&secret.to_string()) && !wrong.is_true_of(secret))
    );
    assert!(feedback.contains("cannot be"));
    page.send(Command::SetMark { symbol: wrong.symbol(), place: wrong.place(), mark: None });
    assert_ne!(lesson(&page).feedback, Some(feedback));

    page.send(Command::Lesson(LessonCommand::ShowAnswer { page: lesson(&page).page }));
    proceed(&mut page);
    assert!(lesson(&page).stage == "Drill 1 of 3" && lesson(&page).clues.clues != first.clues);
    assert_eq!(blurbs(&mut page)[Topic::Compare as usize], "0 of 3 drills");
}

#[test]
fn crossing_a_digit_out_in_every_place_marks_it_as_out() {
    let mut page = Window::page();
    page.open(Route::Lesson { topic: Topic::Nothing });
    proceed(&mut page);
    for symbol in drill(Topic::Nothing, 1).clues[0].guess.symbols() {
        (0..3).for_each(|place| mark(&mut page, Fact::NotAt { place, symbol }));
    }
    page.send(Command::Lesson(LessonCommand::Answer { page: lesson(&page).page, choice: None }));
    assert!(lesson(&page).is_answered);
}

#[test]
fn a_drill_of_supposing_cannot_be_answered_from_its_question_or_by_trying_both() {
    let is_in = |number| match drill(Topic::Suppose, number).question {
        Question::Mark(step) => matches!(step.facts[..], [Fact::In(_)]),
        _ => panic!("nothing to mark"),
    };
    assert!((1..=6).any(is_in) && !(1..=6).all(is_in));
    let mut page = Window::page();
    page.open(Route::Lesson { topic: Topic::Suppose });
    proceed(&mut page);
    assert!(lesson(&page).question[0].contains("in or out?"));

    let Question::Mark(step) = drill(Topic::Suppose, 1).question else { panic!("nothing to mark") };
    for fact in [step.facts[0].negation(), step.facts[0]] {
        mark(&mut page, fact);
        page.send(Command::Lesson(LessonCommand::Answer { page: lesson(&page).page, choice: None }));
    }
    assert_eq!(blurbs(&mut page)[Topic::Suppose as usize], "0 of 3 drills");
}

#[test]
fn a_lesson_that_is_half_done_goes_on_after_a_reload() {
    let mut page = Window::page();
    page.open(Route::Lesson { topic: Topic::Total });
    proceed(&mut page);
    solve(&mut page, &drill(Topic::Total, 1));
    page.reload();
    assert_eq!(
        (&*lesson(&page).stage, lesson(&page).clues.clues),
        ("Drill 2 of 3", drill(Topic::Total, 2).clues)
    );
}

#[test]
fn a_reload_keeps_the_marks_and_never_brings_back_a_drill_whose_answer_was_shown() {
    let mut page = Window::page();
    page.open(Route::Lesson { topic: Topic::Compare });
    proceed(&mut page);
    mark(&mut page, Fact::In('1'));
    page.reload();
    assert_eq!(lesson(&page).clues.clues, drill(Topic::Compare, 1).clues);
    assert_eq!(lesson(&page).memo.unwrap().keys[0].mark, Some(Mark::In));

    let mut shown = Vec::new();
    for _ in 0..3 {
        shown.push(lesson(&page).clues.clues);
        page.send(Command::Lesson(LessonCommand::ShowAnswer { page: lesson(&page).page }));
        page.reload();
        let fresh = lesson(&page);
        assert_eq!(fresh.stage, "Drill 1 of 3");
        assert!(!shown.contains(&fresh.clues.clues));
        assert!(fresh.memo.unwrap().keys.iter().all(|key| key.mark.is_none()));
    }
}

#[test]
fn a_wrong_choice_is_refuted_and_another_drill_takes_its_place() {
    for (topic, refutation) in [(Topic::Reply, "But it got"), (Topic::Split, "get the same reply")] {
        let mut page = Window::page();
        page.open(Route::Lesson { topic });
        proceed(&mut page);
        let first = drill(topic, 1);
        let (Question::Secret { choices, answer } | Question::Split { choices, answer }) = first.question
        else {
            panic!("nothing to pick")
        };
        let wrong = choices.into_iter().find(|&choice| choice != answer);
        for choice in [wrong, Some(answer)] {
            page.send(Command::Lesson(LessonCommand::Answer { page: lesson(&page).page, choice }));
        }
        assert!(lesson(&page).is_answered);
        let LessonScreen { feedback, tables, was_right, action, .. } = lesson(&page);
        assert_eq!((was_right, action.as_str()), (Some(false), "Try again with a new one"));
        assert!(format!("{} {}", feedback.unwrap(), tables[0].verdict).contains(refutation));
        assert!(tables[0].columns.iter().any(|column| column.is_lit));

        proceed(&mut page);
        let next = lesson(&page).clues.clues;
        assert_ne!(next, first.clues);
        page.reload();
        assert_eq!(lesson(&page).clues.clues, next);
        assert_eq!(blurbs(&mut page)[topic as usize], "0 of 3 drills");
    }
}

#[test]
fn a_drill_says_how_to_mark_in_words_that_suit_keys_as_well_as_touch() {
    for lang in [Lang::KO, Lang::EN] {
        let mut window = Window::terminal();
        window.session.set_lang(lang);
        window.open(Route::Lesson { topic: Topic::Only });
        proceed(&mut window);
        let advice = lesson(&window).feedback.unwrap().to_lowercase();
        assert!(!["누르", "눌러", "press", "tap"].iter().any(|touch| advice.contains(touch)), "{advice}");
    }
}

#[test]
fn the_records_name_the_technique_missed_most_only_from_enough_games() {
    let mut page = Window::page();
    for games in 1..=5 {
        assert!(page.records().weakness.is_none(), "{games}");
        page.baseball();
        let table = page.with_archive(|archive| archive.load_listed(page.number())).unwrap().table;
        let secret = table.codes(crate::play::COMPUTER).unwrap().my_secret.unwrap().to_string();
        let misses: String = "123456789".chars().filter(|&digit| !secret.contains(digit)).take(3).collect();
        for guess in [&misses, &misses.chars().rev().collect(), &secret] {
            page.play(guess);
        }
    }
    let records = page.records();
    assert_eq!(records.weakness.unwrap().route, Route::Lesson { topic: Topic::Clue });
    assert_eq!(records.charts[0].timeline.as_ref().unwrap().guesses, [3; 5]);
}
