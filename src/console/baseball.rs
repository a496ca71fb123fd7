//! The baseball dialogue.

use super::guess::{ask_code, verdict};
use super::{Console, Stop, review};
use crate::baseball::{Code, Outcome, Rules, Symbols};
use crate::failure::Failure;
use crate::input::{self, Choice, MAX_CLUES};
use crate::play::Table;
use crate::play::baseball::{Action, Baseball, GUESSER, Keeper, View};
use crate::play::setup::{OFFERED, Setup};
use crate::solver;

pub fn run(console: &mut Console, mut setup: Setup, coach: bool) -> Result<(), Failure> {
    let result = play_games(console, &mut setup, coach);
    console.close(result, Some(console.lang.input_ended())).map(drop)
}

fn play_games(console: &mut Console, setup: &mut Setup, coach: bool) -> Result<(), Stop> {
    loop {
        let symbols = ask_symbols(console, setup)?;
        let (rules, secret) = ask_length(console, setup, symbols)?;
        play_game(console, Table::against(Baseball::new(rules), Keeper(secret)), coach)?;
        if !ask_restart(console)? {
            return Ok(());
        }
    }
}

fn ask_symbols(console: &mut Console, setup: &Setup) -> Result<Symbols, Stop> {
    if let Some(symbols) = setup.preset.symbols {
        return Ok(symbols);
    }
    let lang = console.lang;
    loop {
        console.say(lang.ask_type())?;
        let cause = match console.ask("", input::choice)?.map(|choice| OFFERED[choice as usize]) {
            Ok(symbols) => match setup.check_symbols(symbols) {
                Ok(()) => return Ok(symbols),
                Err(error) => Some(lang.setup_cause(error)),
            },
            Err(_) => None,
        };
        console.refuse(&lang.bad_type(), cause)?;
    }
}

fn ask_length(console: &mut Console, setup: &mut Setup, symbols: Symbols) -> Result<(Rules, Code), Stop> {
    if let Some(length) = setup.preset.length {
        return Ok(setup.next_game(symbols, length).expect("the range was checked against this length"));
    }
    let lang = console.lang;
    loop {
        console.say(lang.ask_length())?;
        let cause = match console.ask("", input::number)? {
            Ok(length) => match setup.next_game(symbols, length) {
                Ok(game) => return Ok(game),
                Err(error) => lang.setup_cause(error),
            },
            Err(_) => lang.allowed_lengths(symbols),
        };
        console.refuse(&lang.bad_length(), Some(cause))?;
    }
}

fn play_game(console: &mut Console, mut table: Table<Baseball>, coach: bool) -> Result<(), Stop> {
    let (lang, rules) = (console.lang, table.view(GUESSER).rules);
    let kind = rules.symbols().kind();
    console.say("")?;
    console.say(lang.baseball_starts(kind))?;
    console.say(lang.how_to_give_up())?;
    if coach {
        console.say(lang.how_to_get_a_hint())?;
    }
    console.say("")?;
    while table.view(GUESSER).my_move {
        let clues = table.view(GUESSER).clues;
        let mut hint = || lang.hint(solver::suggest(rules, clues).expect("the secret fits its own replies"));
        let guess =
            ask_code(console, &lang.ask_guess(kind), rules, if coach { Some(&mut hint) } else { None })?;
        table
            .act(GUESSER, guess.map_or(Action::GiveUp, Action::Guess))
            .expect("it was read under the game's rules");
        let view = table.view(GUESSER);
        if let Some(clue) = guess.and(view.clues.last()) {
            console.say(verdict(console, clue.score))?;
        }
        if coach && view.my_move {
            console.say(lang.secrets_left(solver::count(rules, view.clues)))?;
        }
    }
    let view = table.view(GUESSER);
    show_results(console, &view)?;
    if coach && (1..=MAX_CLUES).contains(&view.clues.len()) {
        // A long game takes a while to review, and its results should not wait for that.
        console.flush()?;
        console.say(format!("{}\n", review::describe(&solver::review(rules, view.clues), lang)))?;
    }
    Ok(())
}

fn show_results(console: &mut Console, view: &View<'_>) -> Result<(), Failure> {
    let (Some(outcome), Some(secret)) = (view.outcome, view.secret) else { return Ok(()) };
    let lang = console.lang;
    console.say(match outcome {
        Outcome::Found => lang.found_secret(view.rules.length(), secret.kind()),
        Outcome::GaveUp => lang.gave_up(),
    })?;
    console.say("")?;
    console.say(lang.results(&secret, view.clues.len()))?;
    if view.clues.is_empty() {
        console.say(lang.no_guesses())?;
    }
    view.clues.iter().try_for_each(|clue| console.say(clue.guess))?;
    console.say("")
}

fn ask_restart(console: &mut Console) -> Result<bool, Stop> {
    loop {
        console.say(console.lang.ask_restart())?;
        match console.ask("", input::choice)? {
            Ok(choice) => return Ok(choice == Choice::One),
            Err(_) => console.refuse(&console.lang.bad_restart(), None)?,
        }
    }
}
