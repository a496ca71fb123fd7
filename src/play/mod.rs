//! Games in progress: actions in, a view for each seat out, and no I/O.
//!
//! A game does not know who sits where. A computer gets its seat's view and answers with an action,
//! exactly as a person does, so it cannot peek at what the view leaves out.

pub mod baseball;
pub mod calculator;
pub mod duel;
pub mod mukjjippa;
pub mod seal;
pub mod setup;
#[cfg(test)]
mod tests;
pub mod thrower;

use std::fmt::Debug;

use crate::seat::{PerSeat, Seat};

pub trait Game {
    type Action;
    type Refusal: Debug;
    /// All that one seat may see.
    type View<'a>
    where
        Self: 'a;

    /// A refused action changes nothing.
    fn act(&mut self, seat: Seat, action: Self::Action) -> Result<(), Self::Refusal>;

    fn view(&self, seat: Seat) -> Self::View<'_>;
}

pub trait Computer<G: Game> {
    /// Called after every change to the game. `None` when it has nothing to do.
    fn respond(&mut self, view: &G::View<'_>) -> Option<G::Action>;
}

pub enum Player<G> {
    Person,
    Computer(Box<dyn Computer<G>>),
}

/// A game with its players. The computers move as soon as they can.
pub struct Table<G> {
    game: G,
    players: PerSeat<Player<G>>,
}

impl<G: Game> Table<G> {
    pub fn new(game: G, players: PerSeat<Player<G>>) -> Self {
        let mut table = Self { game, players };
        table.let_computers_move();
        table
    }

    /// A person in the first seat, and `computer` in the second.
    pub fn against(game: G, computer: impl Computer<G> + 'static) -> Self {
        Self::new(game, PerSeat([Player::Person, Player::Computer(Box::new(computer))]))
    }

    pub fn act(&mut self, seat: Seat, action: G::Action) -> Result<(), G::Refusal> {
        self.game.act(seat, action)?;
        self.let_computers_move();
        Ok(())
    }

    pub fn view(&self, seat: Seat) -> G::View<'_> {
        self.game.view(seat)
    }

    fn let_computers_move(&mut self) {
        loop {
            let mut moved = false;
            for seat in Seat::BOTH {
                let Player::Computer(computer) = &mut self.players[seat] else { continue };
                let Some(action) = computer.respond(&self.game.view(seat)) else { continue };
                self.game.act(seat, action).expect("computers make legal moves");
                moved = true;
            }
            if !moved {
                return;
            }
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Level {
    /// With the names that flags and files use.
    pub const NAMED: [(&str, Self); 3] =
        [("easy", Self::Easy), ("normal", Self::Normal), ("hard", Self::Hard)];
}

/// A seat as a view names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Me,
    Other,
}

impl Side {
    fn of(seat: Seat, viewer: Seat) -> Self {
        if seat == viewer { Self::Me } else { Self::Other }
    }
}
