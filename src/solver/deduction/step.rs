//! One step of reasoning, with all the numbers that its words need.

use serde::{Deserialize, Serialize};

use super::Fact;
use crate::rules::baseball::{Clue, Kind, Score};

/// The ways to get from clues to facts, the simplest first. docs/coach.md defines each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Technique {
    Clue,
    Only,
    Total,
    Compare,
    Suppose,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    /// The earlier facts that it rests on. None is spare, except where the step would seem to overlook one.
    pub premises: Vec<Fact>,
    /// Its own technique uses the rule that 0 is not first, which no step has shown.
    pub cites_barred_zero: bool,
    pub argument: Argument,
    /// It is empty in the last step of a supposition, which finds a contradiction.
    pub facts: Vec<Fact>,
}

/// A clue with its index, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cited {
    pub index: usize,
    pub clue: Clue,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Argument {
    /// Which symbols of one guess can be its strikes, its balls and its misses.
    Clue(Cited, Vec<Reading>),
    /// A symbol is in exactly when it has a place.
    OnlyPlace(char),
    /// A place holds exactly one symbol.
    OnlySymbol(usize),
    Total(Total),
    Compare(Box<Comparison>),
    Suppose(Fact, Vec<Step>),
}

/// What a symbol of a guess can be counted as.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Strike,
    Ball,
    /// A strike or a ball.
    Hit,
}

/// What comes of one count of a reply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub limit: RoleLimit,
    /// It is empty in a contradiction.
    pub facts: Vec<Fact>,
}

/// A count of a reply that leaves no choice. In a contradiction, it is one that cannot be met.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoleLimit {
    /// These symbols must have the role, which uses up its count.
    Filled(Role, Vec<char>),
    /// Only these symbols can have the role, and its count needs them all.
    Needed(Role, Vec<char>),
}

/// The symbols of the secret, counted up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total {
    pub kind: Kind,
    pub length: usize,
    /// Their guesses share no open symbol.
    pub clues: Vec<Cited>,
    /// How many symbols the clues and the premises account for.
    pub found: usize,
    /// The open symbols that are in none of the clues.
    pub others: Vec<char>,
}

/// Two clues, whose difference is made where their guesses differ.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison {
    /// [`Role::Hit`] or [`Role::Strike`].
    pub role: Role,
    /// The first has as many as it can there, and the second as few.
    pub clues: [Cited; 2],
    /// The symbols in which each differs from the other.
    pub changed: [Vec<char>; 2],
    /// Those of the first's changed symbols that can have the role, and those of the second's that must.
    pub possible: Vec<char>,
    pub certain: Vec<char>,
}

impl RoleLimit {
    pub fn role(&self) -> Role {
        let (Self::Filled(role, _) | Self::Needed(role, _)) = self;
        *role
    }
}

impl Role {
    /// How many of them a reply has.
    pub fn count_in(self, score: Score) -> usize {
        match self {
            Self::Strike => score.strikes.into(),
            Self::Ball => score.balls.into(),
            Self::Hit => score.hits(),
        }
    }
}

impl Comparison {
    /// Something of each side, with that of the earlier clue first.
    pub fn earlier_first<T>(&self, [first, second]: [T; 2]) -> [T; 2] {
        if self.clues[0].index < self.clues[1].index { [first, second] } else { [second, first] }
    }

    /// The hits or the strikes of each side.
    pub fn counts(&self) -> [usize; 2] {
        self.clues.map(|cited| self.role.count_in(cited.clue.score))
    }

    /// How many more hits or strikes the first side has than the second.
    pub fn margin(&self) -> isize {
        let [first, second] = self.counts();
        first.cast_signed() - second.cast_signed()
    }

    /// The symbols that count alike on both sides, as the earlier guess has them.
    pub fn shared(&self) -> Vec<char> {
        let [earlier, _] = self.earlier_first(self.clues);
        let [changed, _] = self.earlier_first(self.changed.each_ref());
        earlier.clue.guess.symbols().filter(|symbol| !changed.contains(symbol)).collect()
    }

    /// The places in which the guesses differ.
    pub fn changed_places(&self) -> Vec<usize> {
        let [one, other] = self.clues.map(|cited| cited.clue.guess);
        (0..one.bytes().len()).filter(|&place| one.bytes()[place] != other.bytes()[place]).collect()
    }
}

impl Step {
    pub fn technique(&self) -> Technique {
        match self.argument {
            Argument::Clue(..) => Technique::Clue,
            Argument::OnlyPlace(_) | Argument::OnlySymbol(_) => Technique::Only,
            Argument::Total(_) => Technique::Total,
            Argument::Compare(_) => Technique::Compare,
            Argument::Suppose(..) => Technique::Suppose,
        }
    }

    /// The indices of the clues that its own technique uses, ascending.
    pub fn clues(&self) -> Vec<usize> {
        let mut indices = match &self.argument {
            Argument::Clue(cited, _) => vec![cited.index],
            Argument::Total(total) => total.clues.iter().map(|cited| cited.index).collect(),
            Argument::Compare(comparison) => comparison.clues.map(|cited| cited.index).into(),
            _ => Vec::new(),
        };
        indices.sort_unstable();
        indices
    }

    /// The steps of a supposition, and none for any other technique.
    pub fn inner(&self) -> &[Self] {
        if let Argument::Suppose(_, steps) = &self.argument { steps } else { &[] }
    }

    /// Each of `steps`, followed by those within it.
    pub fn flattened(steps: &[Self]) -> Vec<&Self> {
        steps.iter().flat_map(|step| [vec![step], Self::flattened(step.inner())].concat()).collect()
    }

    /// The indices of all the clues that `steps` use, ascending.
    pub fn clues_of(steps: &[Self]) -> Vec<usize> {
        let mut indices: Vec<_> = Self::flattened(steps).into_iter().flat_map(Self::clues).collect();
        indices.sort_unstable();
        indices.dedup();
        indices
    }

    /// The last of `steps`, after those whose slight facts it rests on. Any other fact is worth a chain of its own.
    pub fn chain(steps: &[Self]) -> Vec<Self> {
        let mut chain: Vec<Self> = Vec::new();
        for step in steps.iter().rev() {
            let is_used = |later: &Self| {
                later.premises.iter().any(|fact| fact.is_slight() && step.facts.contains(fact))
            };
            if chain.is_empty() || chain.iter().any(is_used) {
                chain.insert(0, step.clone());
            }
        }
        chain
    }
}
