//! The muk-jji-ppa dialogue.

use std::ops::ControlFlow;

use super::{Console, Stop};
use crate::failure::Failure;
use crate::input::{self, ThrowEntry};
use crate::play::Table;
use crate::play::mukjjippa::{Action, Mukjjippa};
use crate::seat::Seat;

const PLAYER: Seat = Seat::First;

/// Plays a series of `games` with its running score, or else a single game without one.
pub fn run(console: &mut Console, mut table: Table<Mukjjippa>, games: Option<u32>) -> Result<(), Failure> {
    let result = play_games(console, &mut table, games);
    console.close(result, Some(console.lang.hands_ended())).map(drop)
}

fn play_games(console: &mut Console, table: &mut Table<Mukjjippa>, games: Option<u32>) -> Result<(), Stop> {
    loop {
        if play_game(console, table)?.is_break() {
            return Ok(console.say(console.lang.quit_game())?);
        }
        let (Some(games), view) = (games, table.view(PLAYER)) else { return Ok(()) };
        console.say(console.lang.running_score(view.my_wins, view.their_wins, games))?;
        if view.my_wins + view.their_wins == games {
            return Ok(());
        }
        table.act(PLAYER, Action::NextGame).expect("the game is over");
    }
}

/// Breaks if the player quits.
fn play_game(console: &mut Console, table: &mut Table<Mukjjippa>) -> Result<ControlFlow<()>, Stop> {
    let lang = console.lang;
    while table.view(PLAYER).my_move {
        let phase = table.view(PLAYER).phase;
        let action = match console.ask(&lang.ask_hand(phase), |text| input::throw(text, phase))? {
            Ok(ThrowEntry::Quit) => return Ok(ControlFlow::Break(())),
            Ok(ThrowEntry::Hand(hand)) => Action::Throw(hand),
            Err(_) => Action::Fumble,
        };
        table.act(PLAYER, action).expect("it is the player's move");
        let view = table.view(PLAYER);
        if let (Action::Throw(_), Some(shown)) = (action, view.last) {
            console.say(lang.hands_shown(shown))?;
            console.say(lang.throw_result(shown.phase, view.phase))?;
        } else {
            console.say(lang.bad_hand())?;
        }
    }
    Ok(ControlFlow::Continue(()))
}
