//! What keys do, where a whole screen would hide the point.

use ratatui::style::Color;

use super::player::{Player, saving_session, session};
use crate::session::{Command, Dice, Screen};
use crate::terminal::app::state::{App, Departure};
use crate::terminal::app::window::{COLUMNS, ROWS};
use crate::terminal::console::menu::Dialogue;
use crate::terminal::local::{LocalSession, Saving};
use crate::testing::random;
use crate::text::Lang;

#[track_caller]
fn assert_shows(screen: &str, text: &str) {
    assert!(screen.contains(text), "no {text:?} in:\n{screen}");
}

#[test]
fn home_names_both_kinds_of_baseball_and_leads_to_the_dialogues() {
    let mut session = session(Lang::KO);
    let mut player = Player::new(&mut session);
    assert_shows(&player.press("3"), "알파벳 야구 (네 글자 낱말)");
    assert_shows(&player.press("⎋2"), "숫자 야구 (1~9 세 자리)");
    for (keys, exit) in [
        ("⎋8", Departure::To(Dialogue::Baseball)),
        ("9", Departure::To(Dialogue::Mukjjippa)),
        ("↓↓⏎", Departure::Quit),
        ("ㅂ", Departure::Quit),
    ] {
        player.press(keys);
        assert_eq!(player.exit, Some(exit), "{keys}");
    }
}

#[test]
fn an_invalid_guess_gets_its_error_and_leaves_the_field_clean() {
    let mut session = session(Lang::KO);
    let mut player = Player::new(&mut session);
    let refused = player.press("2112⏎");
    assert_shows(&refused, "[ERROR] 올바른 입력이 아닙니다.\n");
    assert_shows(&refused, "┃ ___ ");
    let played = player.press("123⏎");
    assert_shows(&played, "1  1 2 3    2S  0B");
    assert!(!played.contains("[ERROR]"));
}

#[test]
fn guesses_entered_while_the_computer_thinks_go_in_after_its_moves() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    assert_shows(&player.hurry("53987⏎123⏎456⏎245⏎"), "goes in next: 456, 245");
    // Backspace takes the last one back.
    player.hurry("⌫⌫6⏎");
    let screen = player.press("");
    assert_shows(&screen, "2  4 5 6");
    assert_shows(&screen, "3  2 4 6");
}

#[test]
fn a_step_of_a_hint_counts_once_however_often_it_is_asked_for() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    player.hurry("2123⏎???");
    player.press("?");
    drop(player);
    let Ok(Screen::Codes(screen)) = session.complete(&Command::Refresh) else {
        panic!("the game has gone");
    };
    assert_eq!(screen.game.ticket.turn, 4);
}

#[test]
fn a_repeated_guess_and_a_costly_hint_each_ask_once() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    assert_shows(&player.press("11234⏎1234⏎"), "That one has its reply already");
    assert_shows(&player.press("⏎"), "2  1 2 3 4");
    assert_shows(&player.press("?"), "will say “with help”");
    assert_shows(&player.press("⏎"), "Hint 1/3");
    assert_shows(&player.press("?"), "Hint 2/3");
    assert_shows(&player.press("⇥?"), "Hint 3/3");
}

#[test]
fn enter_on_an_empty_field_opens_the_reasoning_of_a_hint() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    assert_shows(&player.press("62?⏎"), "1. [One clue]");
    assert_shows(&player.press("⎋"), "[ Hint ] [ Mark it ]");
}

#[test]
fn the_settings_choose_out_and_practice_leads_to_earlier_dailies() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    assert_shows(&player.press("s2⎋2456⏎"), "Out");
    assert_shows(&player.press("⎋65⏎"), "Earlier puzzle (");
}

#[test]
fn a_paste_is_text_for_the_field_and_never_keys() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    let home = player.press("");
    assert_eq!(player.paste("2\nq"), home);
    player.press("2⇥");
    assert_shows(&player.paste("１, 2 3\r\n"), "┃ 123 ");
    assert_shows(&player.paste("!?\x1b"), "┃ 123!? ");
    player.press("⎋63");
    player.paste("123\t1S 1B\n");
    assert_shows(&player.press("⏎"), "1 123  1S  1B");
}

#[test]
fn the_words_near_a_secret_on_a_shared_screen_wait_until_they_are_asked_for() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    assert_shows(&player.press("51⇤⇤⇤⏎→↓↓→⏎"), "4-letter words");
    let refused = player.press("firq⏎");
    assert_shows(&refused, "That is not in the word list.\n?: Show near words");
    assert!(!refused.contains("fir"), "{refused}");
    assert_shows(&player.press("?"), "fire");
    let typing_again = player.press("f");
    assert_shows(&typing_again, "┃ *___ ");
    assert!(!typing_again.contains("fir"), "{typing_again}");
}

#[test]
fn a_memo_outlasts_other_games() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    let marked = player.press("2123⏎⇥4556⌫⎋");
    assert_shows(&marked, " .  X  O  . ");
    assert_eq!(player.press("⎋2⇥9⎋!⏎⎋0"), marked);
}

#[test]
fn a_game_that_ended_in_another_window_says_so_and_shows_its_end() {
    let folder = tempfile::tempdir().unwrap();
    let mut first_session = saving_session(folder.path());
    let mut first = Player::new(&mut first_session);
    first.press("2123⏎");
    Player::new(&mut saving_session(folder.path())).press("0!⏎");
    let screen = first.press("173⏎");
    assert_shows(&screen, "already ended in another window");
    assert_shows(&screen, "Never mind!");
}

#[test]
fn a_warning_is_shown_at_home_and_kept_for_afterwards() {
    let dice = Dice::repeatable(7);
    let mut session = LocalSession::new(Lang::EN, dice, Saving::Nowhere);
    let mut player = Player::new(&mut session);
    assert_shows(&player.press("2123⏎"), "Not saved");
    let home = player.press("⎋");
    assert_shows(&home, "q  Quit");
    let warning = player.app.into_warning().unwrap();
    assert_shows(&home, &warning[..40]);
}

#[test]
fn records_lead_to_reviews_unfinished_games_and_older_pages() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    player.press("2173⏎⎋");
    player.press(&"2456⏎⎋".repeat(10));
    assert_shows(&player.press("7⏎"), "1  4 5 6");
    assert_shows(&player.press("⎋↑"), "> [ Older games ]");
    let older = player.press("⏎↓");
    assert_shows(&player.press("⏎"), "173    3S0B");
    assert_eq!(player.press("⎋"), older);
    assert_shows(&player.press("↑⏎"), "Older games");
    assert_shows(&player.press("⎋"), "Just one round");
}

#[test]
fn hands_are_numbered_as_in_the_dialogue_and_the_selected_one_stays() {
    let mut session = session(Lang::KO);
    let mut player = Player::new(&mut session);
    let mut screen = player.press("41 ");
    assert_shows(&screen, "가위 대");
    while !screen.contains("1  묵") {
        screen = player.press("1 ");
    }
    assert_shows(&player.press("⏎ "), "찌 대");
}

#[test]
fn a_chant_hides_the_result_until_a_key_skips_it() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    player.press("4");
    assert!(!player.press("1").contains("against"));
    assert!(player.app.next_frame().is_some());
    assert_shows(&player.hurry("3"), "Scissors against");
    assert!(player.app.next_frame().is_none());
}

#[test]
fn a_small_window_gets_a_message_and_loses_nothing() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    let before = player.press("2123⏎4");
    for (columns, rows) in [(0, 0), (1, 1), (200, 23), (79, 60)] {
        player.resize(columns, rows);
    }
    player.paste("5");
    assert_shows(&player.press("56⏎"), "too small");
    player.resize(COLUMNS, ROWS);
    assert_eq!(player.press(""), before);
}

#[test]
fn random_keys_break_nothing_and_need_no_colour() {
    let keys: Vec<_> = "↑↓←→⏎⏎⏎⏎⇥⇥⇤⎋⌫01122334567?! a한\u{200B}".chars().collect();
    for seed in 0..14 {
        let mut session = session(Lang::KO);
        let mut player = Player::of(App::at_home(&mut session, false).unwrap());
        let mut random = random(seed);
        player.press(&(1 + seed % 7).to_string());
        for _ in 0..300 {
            let key = keys[random.below(keys.len())].to_string();
            match random.below(10) {
                0 => player.paste(&key),
                1..=3 => player.hurry(&key),
                _ => player.press(&key),
            };
            for cell in &player.terminal.backend().buffer().content {
                assert_eq!([cell.fg, cell.bg], [Color::Reset; 2]);
            }
        }
    }
}

#[test]
fn a_pasted_log_fills_the_calculator_or_names_its_fault() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    player.press("63");
    assert_shows(&player.paste("123 1S\r456\r"), "[ERROR] Line 2: The guess 456 has no reply.");
    player.paste("My game\r123 1S\r456 1B\r");
    assert_shows(&player.press(""), "Clues (2)");
    assert_shows(&player.press(""), "Read 2 clues. Skipped 1 line.");
}

#[test]
fn a_pasted_chat_of_two_games_asks_whose_to_read() {
    let mut session = session(Lang::EN);
    let mut player = Player::new(&mut session);
    player.press("63");
    assert_shows(&player.paste("Kim: 123\rSam: 1S. 456\rKim: 2B\r"), "> Kim");
    assert_shows(&player.press("↓"), "> Sam");
    assert_shows(&player.press("⏎"), "1 456  0S  2B");
}
