//! The duel's dialogue.

use super::guess::{ask_code, verdict};
use super::{Console, Stop};
use crate::failure::Failure;
use crate::play::baseball::Action;
use crate::play::duel::Duel;
use crate::play::{Level, Side, Table};
use crate::seat::Seat;

pub const PLAYER: Seat = Seat::First;

pub fn run(console: &mut Console, mut table: Table<Duel>, level: Level) -> Result<(), Failure> {
    let result = play(console, &mut table, level);
    console.close(result, Some(console.lang.input_ended())).map(drop)
}

fn play(console: &mut Console, table: &mut Table<Duel>, level: Level) -> Result<(), Stop> {
    let (lang, rules) = (console.lang, table.view(PLAYER).rules);
    console.say(lang.duel_starts(rules, level))?;
    console.say(lang.how_to_give_up())?;
    let mut shown = 0;
    loop {
        let view = table.view(PLAYER);
        for (mine, theirs) in view.my_clues.iter().zip(view.their_clues).skip(shown) {
            shown += 1;
            for (side, clue) in [(Side::Me, mine), (Side::Other, theirs)] {
                console.say(lang.duel_turn(shown, side, &clue.guess, &verdict(console, clue.score)))?;
            }
        }
        console.say("")?;
        if let Some(ending) = view.ending {
            console.say(lang.duel_ending(ending))?;
            for (side, secret) in [(Side::Me, view.my_secret), (Side::Other, view.their_secret)] {
                secret.map_or(Ok(()), |secret| console.say(lang.secret_of(side, &secret)))?;
            }
            return Ok(());
        }
        let action = match view.my_secret {
            None => ask_code(console, &lang.ask_own_secret(), rules, None)?.map(Action::Hide),
            Some(_) => {
                ask_code(console, &lang.ask_guess(rules.symbols().kind()), rules, None)?.map(Action::Guess)
            }
        };
        table
            .act(PLAYER, action.unwrap_or(Action::GiveUp))
            .expect("the code was read under the game's rules");
    }
}
