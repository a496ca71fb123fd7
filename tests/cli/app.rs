//! The full-screen app through a real pseudo-terminal.

use rustix::process::Signal;

use crate::history::daily_secret;
use crate::pty::{Terminal, assert_ends_on_hang_up};
use crate::support::Home;

/// With seed 7, the first secret of three digits is 173.
pub fn open(arguments: &str, home: &Home) -> Terminal {
    let mut terminal = Terminal::start(
        arguments,
        &[("HANPAN_NO_SAVE", ""), ("HANPAN_HOME", home.0.path().to_str().unwrap())],
    );
    terminal.wait_for("Tab");
    terminal
}

/// Presses each step's keys, and waits for its text.
fn play(terminal: &mut Terminal, steps: &[(&str, &str)]) {
    for (keys, text) in steps {
        terminal.press(keys);
        terminal.wait_for(text);
    }
}

pub fn quit(mut terminal: Terminal) {
    play(&mut terminal, &[("\x1b", "Just one round")]);
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn baseball_continues_in_a_later_run_in_the_chosen_language() {
    let home = Home::new();
    let mut terminal = open("--seed 7", &home);
    play(&mut terminal, &[("", "English"), ("\t", "Just one round"), ("2123\r", "2 strikes")]);
    quit(terminal);
    assert!(home.output("history", "").contains("Unfinished"));
    let mut terminal = open("", &home);
    play(
        &mut terminal,
        &[
            ("\r???", "The best guess is"),
            ("173\r", "Found in 2 guesses"),
            ("\r", "Left"),
            ("n", "2 = par 4.64"),
            ("\r", "Play again"),
        ],
    );
    quit(terminal);
}

#[test]
fn the_daily_ends_with_a_text_to_share_and_counts_in_the_records() {
    let home = Home::new();
    let secret = daily_secret();
    let mut terminal = open("--lang en", &home);
    play(
        &mut terminal,
        &[
            (&format!("1{secret}\r"), "1-day streak"),
            ("\t\r", "4S0B"),
            ("\r\t\r7", "won 1 of 1, 1-day streak"),
        ],
    );
    quit(terminal);
}

#[test]
fn mukjjippa_is_played_to_its_end_and_its_chant_ends_by_itself() {
    let home = Home::new();
    let mut terminal = open("--lang en --seed 7", &home);
    play(&mut terminal, &[("41", "Scissors against"), (&"1 ".repeat(40), "The hands matched on")]);
    terminal.press("\t\t\t\r7");
    terminal.wait_for("Muk-jji-ppa (Bear)  ");
    quit(terminal);
}

#[test]
fn the_calculator_narrows_to_one_secret() {
    let home = Home::new();
    let mut terminal = open("--lang en", &home);
    play(
        &mut terminal,
        &[
            ("63123 1 1\r356 1 0\r327 2 0\r489 0 1\r", "Next guess   3 2 4"),
            ("2 0\r", "This is the secret."),
            ("\x1b", "Practice"),
        ],
    );
    quit(terminal);
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    let home = Home::new();
    let mut terminal = open("", &home);
    terminal.press("212\x03");
    assert_eq!(terminal.finish(), 130);
}

#[test]
fn a_hang_up_without_a_signal_ends_it() {
    assert_ends_on_hang_up("", "English");
}

#[test]
fn keys_work_after_a_long_paste_with_or_without_brackets() {
    let long = "x".repeat(5000);
    let home = Home::new();
    let mut terminal = open("--lang en --seed 7", &home);
    play(
        &mut terminal,
        &[
            (&format!("{long}2"), "Scoreboard"),
            (&format!("\x1b[200~{long}\r!\r\x1b[201~"), "┃ xxx"),
            ("\r", "[ERROR]"),
            ("\x1b[200~173\x1b[201~\r", "Home run!"),
        ],
    );
    quit(terminal);
}

/// Waits for the shell to answer, and then brings the stopped job back.
fn resume(terminal: &mut Terminal) {
    terminal.wait_for("Stopped");
    assert!(!terminal.is_taken_over());
    terminal.reset_shell();
    terminal.press("fg; echo \"status $?\"\r");
}

#[test]
fn ctrl_z_and_sigtstp_suspend_it_and_fg_draws_it_again() {
    let mut terminal = Terminal::with_shell();
    play(&mut terminal, &[("\"$HANPAN\" --lang en --seed 7\r", "Just one round"), ("21", "┃ 1__")]);
    terminal.press("\x1a");
    resume(&mut terminal);
    play(&mut terminal, &[("", "┃ 1__"), ("7", "┃ 17_")]);
    terminal.signal(Signal::TSTP);
    resume(&mut terminal);
    play(&mut terminal, &[("", "┃ 17_"), ("3\r", "Home run!"), ("\x03", "status 130")]);
}

#[test]
fn ctrl_z_does_not_freeze_it_where_no_shell_could_resume_it() {
    let home = Home::new();
    let mut terminal = open("--lang en", &home);
    play(&mut terminal, &[("2\x1a12", "┃ 12_")]);
    quit(terminal);
}

#[test]
fn home_leads_to_a_dialogue_that_gets_every_key() {
    let home = Home::new();
    let mut terminal = open("--seed 7", &home);
    play(
        &mut terminal,
        &[
            ("8", "알파벳 야구를 시작하려면 2를 입력하세요."),
            ("1\r", "정답의 길이를"),
            ("3\r", "입력해주세요 :"),
            ("173\r", "종료하려면 2를"),
        ],
    );
    terminal.press("2\r");
    assert_eq!(terminal.finish(), 0);
    assert!(!terminal.screen().contains("[ERROR]"), "{}", terminal.screen());
}

#[test]
fn a_dialogue_reached_from_home_hears_signals() {
    let mut terminal = Terminal::with_shell();
    let start = [("\"$HANPAN\"; echo \"status $?\"\r", "English"), ("9", "<종료 : 0> :")];
    for (signal, status) in [(Signal::INT, 130), (Signal::TERM, 143), (Signal::HUP, 129)] {
        play(&mut terminal, &start);
        terminal.signal(signal);
        terminal.wait_for(&format!("status {status}"));
        terminal.reset_shell();
    }
    play(&mut terminal, &[("\"$HANPAN\"\r", "English"), ("9", "<종료 : 0> :")]);
    terminal.press("\x1a");
    resume(&mut terminal);
    play(&mut terminal, &[("", "<종료 : 0> :"), ("1\r", "사용자: 가위"), ("\x03", "status 130")]);
}
