//! A race: each seat hides a secret and guesses the other's. The second seat always gets its turn,
//! so a tie is possible.

use super::baseball::{Action, Refusal};
use super::{Computer, Game, Level, Side};
use crate::baseball::{self, Clue, Code, MoveError, Outcome, Rules};
use crate::random::Random;
use crate::seat::{PerSeat, Seat};
use crate::solver;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending<P> {
    Won(P),
    Tied,
    GaveUp(P),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub rules: Rules,
    pub my_secret: Option<Code>,
    /// Only once the game is over.
    pub their_secret: Option<Code>,
    pub my_clues: &'a [Clue],
    pub their_clues: &'a [Clue],
    /// To hide a secret if there is none yet, and otherwise to guess.
    pub my_move: bool,
    pub ending: Option<Ending<Side>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    rules: Rules,
    /// Each seat's hunt for the other's secret, once that is hidden.
    hunts: PerSeat<Option<baseball::Game>>,
    gave_up: Option<Seat>,
}

impl Duel {
    pub fn new(rules: Rules) -> Self {
        Self { rules, hunts: PerSeat::default(), gave_up: None }
    }

    fn clues(&self, seat: Seat) -> &[Clue] {
        self.hunts[seat].as_ref().map_or(&[], baseball::Game::clues)
    }

    fn secret_of(&self, seat: Seat) -> Option<Code> {
        self.hunts[seat.other()].as_ref().map(baseball::Game::secret)
    }

    fn guesser(&self) -> Seat {
        if self.clues(Seat::First).len() == self.clues(Seat::Second).len() {
            Seat::First
        } else {
            Seat::Second
        }
    }

    fn ending(&self) -> Option<Ending<Seat>> {
        let found =
            |seat| self.hunts[seat].as_ref().and_then(baseball::Game::outcome) == Some(Outcome::Found);
        match (self.gave_up, self.guesser(), Seat::BOTH.map(found)) {
            (Some(seat), ..) => Some(Ending::GaveUp(seat)),
            (_, Seat::Second, _) | (_, _, [false, false]) => None,
            (_, _, [true, true]) => Some(Ending::Tied),
            (_, _, [true, false]) => Some(Ending::Won(Seat::First)),
            (_, _, [false, true]) => Some(Ending::Won(Seat::Second)),
        }
    }

    fn is_to_move(&self, seat: Seat) -> bool {
        let guessing = self.hunts[seat].is_some() && self.guesser() == seat;
        self.ending().is_none() && (self.secret_of(seat).is_none() || guessing)
    }
}

impl Game for Duel {
    type Action = Action;
    type Refusal = Refusal;
    type View<'a> = View<'a>;

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        if self.ending().is_some() {
            return Err(Refusal::Move(MoveError::Over));
        }
        let (to_move, hidden) = (self.is_to_move(seat), self.secret_of(seat).is_some());
        match (action, &mut self.hunts[seat]) {
            (Action::GiveUp, _) => self.gave_up = Some(seat),
            (Action::Hide(secret), _) if !hidden => {
                self.hunts[seat.other()] =
                    Some(baseball::Game::new(self.rules, secret).map_err(Refusal::Move)?);
            }
            (Action::Guess(guess), Some(hunt)) if hidden && to_move => {
                hunt.guess(guess).map_err(Refusal::Move)?
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View<'_> {
        let ending = self.ending().map(|ending| match ending {
            Ending::Won(winner) => Ending::Won(Side::of(winner, seat)),
            Ending::Tied => Ending::Tied,
            Ending::GaveUp(loser) => Ending::GaveUp(Side::of(loser, seat)),
        });
        View {
            rules: self.rules,
            my_secret: self.secret_of(seat),
            their_secret: ending.and(self.secret_of(seat.other())),
            my_clues: self.clues(seat),
            their_clues: self.clues(seat.other()),
            my_move: self.is_to_move(seat),
            ending,
        }
    }
}

/// The computer in a duel.
pub struct Rival {
    pub level: Level,
    pub secret: Code,
    pub random: Random,
}

impl Computer<Duel> for Rival {
    fn respond(&mut self, view: &View<'_>) -> Option<Action> {
        view.my_move.then(|| match view.my_secret {
            None => Action::Hide(self.secret),
            Some(_) => Action::Guess(guess(self.level, view.rules, view.my_clues, &mut self.random)),
        })
    }
}

/// Below `hard` it plays as people do: any new code that fits the clues it thinks of.
fn guess(level: Level, rules: Rules, clues: &[Clue], random: &mut Random) -> Code {
    let best = || solver::suggest(rules, clues).expect("the game's own replies never conflict").guess;
    let percent_overlooked = match level {
        Level::Easy => 70,
        Level::Normal => 25,
        Level::Hard => return best(),
    };
    // The latest reply is always fresh in its mind.
    let mut recalled = clues.to_vec();
    recalled.retain(|clue| Some(clue) == clues.last() || random.below(100) >= percent_overlooked);
    let mut options = solver::fitting_secrets(rules, &recalled);
    options.retain(|option| clues.iter().all(|clue| clue.guess != *option));
    if options.is_empty() { best() } else { options[random.below(options.len())] }
}
