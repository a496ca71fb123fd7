//! The baseball dialogue.

use super::{Console, Stop};
use crate::baseball::{Code, Outcome, Rules, Score, Symbols};
use crate::failure::Failure;
use crate::input::{self, Choice, GuessEntry};
use crate::play::Table;
use crate::play::baseball::{Action, Baseball, GUESSER, Keeper, View};
use crate::play::setup::{OFFERED, Setup};

pub fn run(console: &mut Console, mut setup: Setup) -> Result<(), Failure> {
    let result = play_games(console, &mut setup);
    console.close(result, console.lang.input_ended()).map(drop)
}

fn play_games(console: &mut Console, setup: &mut Setup) -> Result<(), Stop> {
    loop {
        let symbols = ask_symbols(console, setup)?;
        let (rules, secret) = ask_length(console, setup, symbols)?;
        play_game(console, Table::against(Baseball::new(rules), Keeper(secret)))?;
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

fn play_game(console: &mut Console, mut table: Table<Baseball>) -> Result<(), Stop> {
    let (lang, rules) = (console.lang, table.view(GUESSER).rules);
    console.say("")?;
    console.say(lang.baseball_starts(rules.symbols().kind()))?;
    console.say(lang.how_to_give_up())?;
    console.say("")?;
    while table.view(GUESSER).my_move {
        let action = ask_guess(console, rules)?;
        table.act(GUESSER, action).expect("the guess was read under the game's rules");
        if let (Action::Guess(_), Some(clue)) = (action, table.view(GUESSER).clues.last()) {
            console.say(verdict(console, clue.score))?;
        }
    }
    Ok(show_results(console, &table.view(GUESSER))?)
}

fn ask_guess(console: &mut Console, rules: Rules) -> Result<Action, Stop> {
    let lang = console.lang;
    let prompt = lang.ask_guess(rules.symbols().kind());
    loop {
        match console.ask(&prompt, |text| input::guess(text, rules))? {
            Ok(GuessEntry::GiveUp) => return Ok(Action::GiveUp),
            Ok(GuessEntry::Code { code, from_hangul }) => {
                if from_hangul {
                    console.say(lang.read_as_keys(&code))?;
                }
                return Ok(Action::Guess(code));
            }
            Err(error) => console.refuse(&lang.bad_guess(), Some(lang.input_cause(&error)))?,
        }
    }
}

fn verdict(console: &Console, score: Score) -> String {
    let (lang, paint) = (console.lang, console.paint);
    let (balls, strikes) =
        (paint.balls(&lang.balls(score.balls)), paint.strikes(&lang.strikes(score.strikes)));
    match (score.balls, score.strikes) {
        (0, 0) => lang.nothing(),
        (_, 0) => balls,
        (0, _) => strikes,
        _ => format!("{balls} {strikes}"),
    }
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
