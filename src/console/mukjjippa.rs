//! The muk-jji-ppa dialogue.

use std::ops::ControlFlow;

use super::{Console, Stop};
use crate::entropy;
use crate::failure::Failure;
use crate::input::{self, ThrowEntry};
use crate::play::Game;
use crate::play::mukjjippa::{Action, Mukjjippa};
use crate::play::seal::Seal;
use crate::play::thrower::Thrower;
use crate::seat::Seat;

const PLAYER: Seat = Seat::First;

/// Plays a series of `games` with its running score, or else a single game without one.
pub fn run(
    console: &mut Console,
    mut thrower: Thrower,
    games: Option<u32>,
    prove: bool,
) -> Result<(), Failure> {
    let result = play_games(console, &mut thrower, games, prove);
    console.close(result, Some(console.lang.hands_ended())).map(drop)
}

fn play_games(
    console: &mut Console,
    thrower: &mut Thrower,
    games: Option<u32>,
    prove: bool,
) -> Result<(), Stop> {
    let (lang, mut table) = (console.lang, Mukjjippa::default());
    let quit = loop {
        if play_game(console, &mut table, thrower, prove)?.is_break() {
            break true;
        }
        let (Some(games), view) = (games, table.view(PLAYER)) else { break false };
        console.say(lang.running_score(view.my_wins, view.their_wins, games))?;
        if view.my_wins + view.their_wins == games {
            break false;
        }
        table.act(PLAYER, Action::NextGame).expect("the game is over");
    };
    let view = table.view(PLAYER);
    if let Some(habit) = thrower.habit().filter(|_| view.my_wins + view.their_wins > 0) {
        console.say(lang.habit(habit))?;
    }
    if quit {
        console.say(lang.quit_game())?;
    }
    Ok(())
}

/// Breaks if the player quits.
fn play_game(
    console: &mut Console,
    table: &mut Mukjjippa,
    thrower: &mut Thrower,
    prove: bool,
) -> Result<ControlFlow<()>, Stop> {
    let lang = console.lang;
    while table.view(PLAYER).my_move {
        let theirs = thrower.throw(table.view(PLAYER).phase);
        let seal = prove.then(entropy::bytes).transpose()?.map(|nonce| Seal::new(theirs, nonce));
        let mine = loop {
            seal.iter().try_for_each(|seal| console.say(lang.sealed(&seal.hash())))?;
            let phase = table.view(PLAYER).phase;
            match console.ask(&lang.ask_hand(phase), |text| input::throw(text, phase))? {
                Ok(ThrowEntry::Quit) => return Ok(ControlFlow::Break(())),
                Ok(ThrowEntry::Hand(hand)) => break hand,
                Err(_) => table.act(PLAYER, Action::Fumble).expect("it is the player's move"),
            }
            console.say(lang.bad_hand())?;
        };
        table.act(PLAYER.other(), Action::Throw(theirs)).expect("neither has thrown");
        table.act(PLAYER, Action::Throw(mine)).expect("neither has thrown");
        let view = table.view(PLAYER);
        let shown = view.last.expect("both have thrown");
        thrower.see(shown);
        console.say(lang.hands_shown(shown))?;
        seal.iter().try_for_each(|seal| console.say(lang.unsealed(&seal.opening)))?;
        console.say(lang.throw_result(shown.phase, view.phase))?;
    }
    Ok(ControlFlow::Continue(()))
}
