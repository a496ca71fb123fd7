//! Baseball at a table: one seat hides a secret, and the other guesses it.

use super::{Computer, Game};
use crate::baseball::{self, Clue, Code, MoveError, Outcome, Rules};
use crate::seat::Seat;

pub const GUESSER: Seat = Seat::First;
pub const KEEPER: Seat = Seat::Second;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Hide(Code),
    Guess(Code),
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfTurn,
    Move(MoveError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub rules: Rules,
    pub clues: &'a [Clue],
    /// Always shown to the keeper, and to the guesser once the game is over.
    pub secret: Option<Code>,
    pub outcome: Option<Outcome>,
    pub my_move: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Baseball {
    rules: Rules,
    /// `None` until the secret is hidden.
    hunt: Option<baseball::Game>,
}

impl Baseball {
    pub fn new(rules: Rules) -> Self {
        Self { rules, hunt: None }
    }
}

impl Game for Baseball {
    type Action = Action;
    type Refusal = Refusal;
    type View<'a> = View<'a>;

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match (seat, action, &mut self.hunt) {
            (KEEPER, Action::Hide(secret), hunt @ None) => {
                baseball::Game::new(self.rules, secret).map(|game| *hunt = Some(game))
            }
            (GUESSER, Action::Guess(guess), Some(hunt)) => hunt.guess(guess),
            (GUESSER, Action::GiveUp, Some(hunt)) => hunt.give_up(),
            _ => return Err(Refusal::OutOfTurn),
        }
        .map_err(Refusal::Move)
    }

    fn view(&self, seat: Seat) -> View<'_> {
        let hunt = self.hunt.as_ref();
        let outcome = hunt.and_then(baseball::Game::outcome);
        let mover = if hunt.is_some() { GUESSER } else { KEEPER };
        View {
            rules: self.rules,
            clues: hunt.map_or(&[], baseball::Game::clues),
            secret: hunt.filter(|_| seat == KEEPER || outcome.is_some()).map(baseball::Game::secret),
            outcome,
            my_move: seat == mover && outcome.is_none(),
        }
    }
}

/// The computer as the keeper of this secret.
pub struct Keeper(pub Code);

impl Computer<Baseball> for Keeper {
    fn respond(&mut self, view: &View<'_>) -> Option<Action> {
        view.my_move.then_some(Action::Hide(self.0))
    }
}
