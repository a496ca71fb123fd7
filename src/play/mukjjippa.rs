//! A series of muk-jji-ppa games. Each hand stays hidden until both are in.

use super::{Game, Side};
use crate::mukjjippa::{Hand, Phase};
use crate::seat::{PerSeat, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Throw(Hand),
    /// Something that is no hand.
    Fumble,
    NextGame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    AlreadyThrown,
    GameOver,
    GameNotOver,
}

/// Both hands of a throw, and the phase they were thrown in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub phase: Phase<Side>,
    pub mine: Hand,
    pub theirs: Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct View {
    pub phase: Phase<Side>,
    /// The latest throw of this game.
    pub last: Option<Shown>,
    pub my_move: bool,
    pub my_wins: u32,
    pub their_wins: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mukjjippa {
    phase: Phase,
    pending: PerSeat<Option<Hand>>,
    last: Option<(Phase, PerSeat<Hand>)>,
    wins: PerSeat<u32>,
}

impl Mukjjippa {
    fn throw(&mut self, seat: Seat, hand: Hand) {
        self.pending[seat] = Some(hand);
        if let PerSeat([Some(first), Some(second)]) = self.pending {
            let hands = PerSeat([first, second]);
            self.pending = PerSeat::default();
            self.last = Some((self.phase, hands));
            self.phase = self.phase.after_throw(hands);
            if let Phase::Won(winner) = self.phase {
                self.wins[winner] += 1;
            }
        }
    }
}

impl Game for Mukjjippa {
    type Action = Action;
    type Refusal = Refusal;
    type View<'a> = View;

    fn act(&mut self, seat: Seat, action: Action) -> Result<(), Refusal> {
        match (action, self.phase) {
            (Action::NextGame, Phase::Won(_)) => *self = Self { wins: self.wins, ..Self::default() },
            (Action::NextGame, _) => return Err(Refusal::GameNotOver),
            (_, Phase::Won(_)) => return Err(Refusal::GameOver),
            _ if self.pending[seat].is_some() => return Err(Refusal::AlreadyThrown),
            (Action::Fumble, phase) => self.phase = phase.after_fumble(seat),
            (Action::Throw(hand), _) => self.throw(seat, hand),
        }
        Ok(())
    }

    fn view(&self, seat: Seat) -> View {
        let seen = |phase: Phase| phase.map(|player| Side::of(player, seat));
        View {
            phase: seen(self.phase),
            last: self.last.map(|(phase, hands)| Shown {
                phase: seen(phase),
                mine: hands[seat],
                theirs: hands[seat.other()],
            }),
            my_move: self.pending[seat].is_none() && !matches!(self.phase, Phase::Won(_)),
            my_wins: self.wins[seat],
            their_wins: self.wins[seat.other()],
        }
    }
}
