//! The computer in muk-jji-ppa. It is told of each throw only once both hands are shown.

use super::mukjjippa::Shown;
use super::{Level, Side};
use crate::mukjjippa::{Hand, Phase};
use crate::opponent::{self, Finding, Habits, Habitual, Reader, Role, Throw};
use crate::random::{Random, Seed, Stream};

enum Mind {
    Easy(Habitual),
    Normal,
    Hard(Box<Reader>, Habits),
}

pub struct Thrower {
    mind: Mind,
    random: Random,
}

impl Thrower {
    /// `remembered` are the player's earlier throws, oldest first.
    pub fn new(level: Level, seed: Seed, remembered: &[Throw]) -> Self {
        let mut random = Random::new(seed, Stream::Hands);
        let mind = match level {
            Level::Easy => Mind::Easy(Habitual::new(&mut random)),
            Level::Normal => Mind::Normal,
            Level::Hard => {
                let mut reader = Reader::new();
                remembered.iter().for_each(|&throw| reader.see(throw));
                Mind::Hard(Box::new(reader), Habits::of(remembered))
            }
        };
        Self { mind, random }
    }

    /// `phase` is as the player sees it.
    pub fn throw(&mut self, phase: Phase<Side>) -> Hand {
        match &mut self.mind {
            Mind::Easy(habitual) => habitual.throw(&mut self.random),
            Mind::Normal => opponent::uniform(&mut self.random),
            Mind::Hard(reader, _) => reader.throw(role(phase), &mut self.random),
        }
    }

    /// `shown` is as the player sees it.
    pub fn see(&mut self, shown: Shown) {
        match &mut self.mind {
            Mind::Easy(habitual) => habitual.see(shown.into()),
            Mind::Normal => {}
            Mind::Hard(reader, habits) => {
                reader.see(shown.into());
                habits.see(shown.into());
            }
        }
    }

    /// Only `hard` looks for one.
    pub fn habit(&self) -> Option<Finding> {
        if let Mind::Hard(_, habits) = &self.mind { habits.clearest() } else { None }
    }
}

fn role(phase: Phase<Side>) -> Role {
    match phase {
        Phase::Turn(Side::Me) => Role::Holder,
        Phase::Turn(Side::Other) => Role::Defender,
        Phase::Opening | Phase::Won(_) => Role::Opener,
    }
}

impl From<Shown> for Throw {
    fn from(shown: Shown) -> Self {
        Self { role: role(shown.phase), player: shown.mine, computer: shown.theirs }
    }
}
