//! The puzzle's dialogue.

use super::dialogue::{Console, Stop};
use super::guess::{ask_play, verdict};
use crate::failure::Failure;
use crate::play::{Ending, GameNumber};
use crate::session::NewGame;
use crate::session::codes::{CodesScreen, EndingCard};
use crate::terminal::report::reasoning;
use crate::text::reasons::StepWords;

pub fn run(console: &mut Console, new: NewGame) -> Result<(), Failure> {
    let screen = console.begin(new)?;
    solve(console, screen)
}

pub fn resume(console: &mut Console, game: GameNumber) -> Result<(), Failure> {
    let screen = console.resume(game)?;
    solve(console, screen)
}

fn solve(console: &mut Console, screen: CodesScreen) -> Result<(), Failure> {
    show_clues(console, &screen)?;
    let result = ask_until_over(console, screen);
    console.close_game(result)
}

fn show_clues(console: &mut Console, screen: &CodesScreen) -> Result<(), Failure> {
    let lang = console.lang();
    console.say(lang.puzzle_starts(&screen.game.details))?;
    console.say(lang.one_answer(screen.board.rows.clues.len()))?;
    console.say(lang.how_to_give_up())?;
    console.say(lang.how_to_get_a_step())?;
    console.say("")?;
    for (number, clue) in (1..).zip(&screen.board.rows.clues) {
        console.say(format!("{number:>3}. {}  {}", clue.guess, verdict(console, clue.score)))?;
    }
    console.say("")
}

fn ask_until_over(console: &mut Console, mut screen: CodesScreen) -> Result<(), Stop> {
    loop {
        if let Some(outcome) = &screen.ending {
            return Ok(show_ending(console, outcome, screen.particulars.reasoning())?);
        }
        let play = ask_play(console, &screen, true)?;
        screen = console.play_on(&screen, play)?;
        if let Some(hint) = &screen.coach.hint {
            console.say(&hint.text)?;
        }
    }
}

fn show_ending(console: &mut Console, outcome: &EndingCard, steps: &[StepWords]) -> Result<(), Failure> {
    let lang = console.lang();
    match outcome.ending {
        Ending::GaveUp(_) => console.say(lang.gave_up())?,
        _ if outcome.won => console.say(lang.right_answer())?,
        _ => console.say(lang.wrong_answer())?,
    }
    for line in &outcome.results {
        console.say(line)?;
    }
    console.say(format!("\n<{}>", lang.reasoning()))?;
    for line in reasoning::numbered(steps) {
        console.say(line)?;
    }
    Ok(())
}
