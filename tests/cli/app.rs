//! The full-screen app through a real pseudo-terminal.

use rustix::process::Signal;

use crate::history::secret_in;
use crate::support::{Home, output};
use crate::terminal::Terminal;

/// With seed 7, the first secret of three digits is 173.
fn open(arguments: &str, home: &Home) -> Terminal {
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

fn quit(mut terminal: Terminal) {
    play(&mut terminal, &[("\x1b", "Just one round")]);
    terminal.press("q");
    assert_eq!(terminal.finish(), 0);
}

#[test]
fn baseball_continues_in_a_later_run_in_the_chosen_language() {
    let home = Home::new();
    let mut terminal = open("--seed 7", &home);
    play(&mut terminal, &[("", "English"), ("\t", "Just one round"), ("\r\r123\r", "2 strikes")]);
    quit(terminal);
    assert!(home.output("history", "").contains("Unfinished"));
    let mut terminal = open("", &home);
    play(
        &mut terminal,
        &[
            ("\r?", "proven best"),
            ("173\r", "Found in 2 guesses!"),
            ("\r", "2 = par 4.64"),
            ("\r", "Play again"),
        ],
    );
    quit(terminal);
}

#[test]
fn the_daily_ends_with_a_text_to_share_and_counts_in_the_records() {
    let (home, secret) = (Home::new(), secret_in(&output("daily", "!\n")));
    let mut terminal = open("--lang en", &home);
    play(
        &mut terminal,
        &[
            (&format!("2{secret}\r"), "Found in 1 guess!"),
            ("\t\r", "4S0B"),
            ("\r\t\r6", "won 1 of 1, 1-day streak"),
        ],
    );
    quit(terminal);
}

#[test]
fn a_duel_is_played_to_its_end() {
    let home = Home::new();
    let mut terminal = open("--lang en --seed 7", &home);
    play(&mut terminal, &[("3\r987\r173\r", "You win!"), ("", "Their secret: 173")]);
    quit(terminal);
}

#[test]
fn mukjjippa_is_played_to_its_end_and_its_chant_ends_by_itself() {
    let home = Home::new();
    let mut terminal = open("--lang en --seed 7", &home);
    play(&mut terminal, &[("4\r1", "Rock against"), (&"1 ".repeat(40), "The hands matched on")]);
    terminal.press("\t\t\r6");
    terminal.wait_for("Muk-jji-ppa (normal)  ");
    quit(terminal);
}

#[test]
fn the_calculator_narrows_to_one_secret() {
    let home = Home::new();
    let mut terminal = open("--lang en", &home);
    play(
        &mut terminal,
        &[("5\r123 1 1\r356 1 0\r327 2 0\r489 0 1\r", "Next guess: 324"), ("2 0\r", "Secrets left: 1 (328)")],
    );
    quit(terminal);
}

#[test]
fn ctrl_c_and_sigterm_give_the_terminal_back() {
    let home = Home::new();
    let mut terminal = open("", &home);
    terminal.press("1\r12\x03");
    assert_eq!(terminal.finish(), 130);
    let mut terminal = open("", &home);
    terminal.signal(Signal::TERM);
    assert_ne!(terminal.finish(), 0);
}
