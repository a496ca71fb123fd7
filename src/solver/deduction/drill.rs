//! Small exercises that each need exactly one idea. They are drawn at random until one does.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::grid::Grid;
use super::{Fact, Reasoner, Step, Technique};
use crate::random::Random;
use crate::rules::baseball::{Clue, Code, Rules, Score};
use crate::solver::counting;
use crate::solver::stop::{self, Stopped};

const CHOICES: usize = 3;
/// The most facts that a drill asks for, and the most steps within its supposition.
const MOST_FACTS: usize = 4;
const MOST_SUPPOSED_STEPS: usize = 3;

/// The ideas of the course, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Topic {
    Reply,
    Nothing,
    Clue,
    Only,
    Total,
    Compare,
    Suppose,
    Split,
}

impl Topic {
    pub const ALL: [Self; 8] = [
        Self::Reply,
        Self::Nothing,
        Self::Clue,
        Self::Only,
        Self::Total,
        Self::Compare,
        Self::Suppose,
        Self::Split,
    ];
}

impl From<Technique> for Topic {
    fn from(technique: Technique) -> Self {
        match technique {
            Technique::Clue => Self::Clue,
            Technique::Only => Self::Only,
            Technique::Total => Self::Total,
            Technique::Compare => Self::Compare,
            Technique::Suppose => Self::Suppose,
        }
    }
}

/// An exercise under the usual rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drill {
    pub clues: Vec<Clue>,
    /// What the player is told besides.
    pub given: Vec<Fact>,
    /// The secrets that agree with both.
    pub secrets: Vec<Code>,
    pub question: Question,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Question {
    /// What is certain? It is the facts of this step, and slight ones at most besides. A supposition asks only whether
    /// its one symbol is in or out.
    Mark(Step),
    /// Which of these could be the secret?
    Secret { choices: Vec<Code>, answer: Code },
    /// Which of these guesses gets a different reply from each of the secrets?
    Split { choices: Vec<Code>, answer: Code },
}

pub fn drill(topic: Topic, random: &mut Random, stop: &AtomicBool) -> Result<Drill, Stopped> {
    let rules = Rules::default();
    let all = counting::page(rules, &[], 0, rules.secret_count() as usize, stop)?;
    // A symbol that is supposed turns out in as often as out, or its drill could be guessed.
    let outcome = (topic == Topic::Suppose).then(|| [Fact::In, Fact::Out][random.below(2)]);
    loop {
        stop::check(stop)?;
        let secret = rules.draw(random);
        let (clues, given) = situation(topic, secret, random);
        let agrees = |code: &Code| {
            clues.iter().all(|clue| clue.fits(code)) && given.iter().all(|fact| fact.is_true_of(code))
        };
        let secrets: Vec<_> = all.iter().copied().filter(agrees).collect();
        let question = match topic {
            _ if secrets.len() < 2 => None,
            Topic::Reply => secret_question(clues[0], secret, random),
            Topic::Split => split_question(&secrets, random),
            _ => marking_question(topic, &clues, &given, &secrets, outcome),
        };
        if let Some(question) = question {
            return Ok(Drill { clues, given, secrets, question });
        }
    }
}

/// Clues and facts about `secret`, in a number that suits `topic`.
fn situation(topic: Topic, secret: Code, random: &mut Random) -> (Vec<Clue>, Vec<Fact>) {
    let rules = Rules::default();
    let (clue_count, fact_count) = match topic {
        Topic::Reply | Topic::Nothing => (1, 0),
        Topic::Clue => (1, 1 + random.below(2)),
        Topic::Only => (0, 3),
        Topic::Total | Topic::Compare => (2, 0),
        Topic::Suppose => (2 + random.below(2), 0),
        Topic::Split => (3, 0),
    };
    let clues: Vec<_> = (0..clue_count).map(|_| Clue::of(&secret, rules.draw(random))).collect();
    let subject = clues.first().map_or(secret, |clue| clue.guess);
    let mut facts = Grid::of(rules, &[]).undecided();
    facts.retain(|fact| fact.is_true_of(&secret) && Fact::In(fact.symbol()).is_true_of(&subject));
    random.shuffle(&mut facts);
    facts.truncate(fact_count);
    facts.sort_unstable();
    (clues, facts)
}

/// With an `outcome`, it asks for just one fact of that kind.
fn marking_question(
    topic: Topic,
    clues: &[Clue],
    given: &[Fact],
    secrets: &[Code],
    outcome: Option<fn(char) -> Fact>,
) -> Option<Question> {
    let reasoner = Reasoner::new(Rules::default(), clues, given);
    let mut certain = reasoner.start().undecided();
    certain.retain(|fact| !fact.is_slight() && secrets.iter().all(|secret| fact.is_true_of(secret)));
    if let Some(outcome) = outcome {
        certain = Vec::from_iter(certain.into_iter().find(|&fact| fact == outcome(fact.symbol())));
    }
    let has_a_miss = clues.iter().any(|clue| clue.score.hits() == 0);
    if !(1..=MOST_FACTS).contains(&certain.len()) || has_a_miss != (topic == Topic::Nothing) {
        return None;
    }
    let [step] = &reasoner.prove_all(&certain)[..] else { return None };
    let is_the_idea = topic == Topic::Nothing || topic == step.technique().into();
    let is_as_asked = outcome.is_none() || step.facts == certain;
    let is_plain = step.premises.len() == given.len() && step.inner().len() <= MOST_SUPPOSED_STEPS;
    let uses_every_clue = Step::clues_of(std::slice::from_ref(step)).len() == clues.len();
    (is_the_idea && is_as_asked && is_plain && uses_every_clue).then(|| Question::Mark(step.clone()))
}

/// The wrong choices are near misses, which share a symbol with the guess.
fn secret_question(clue: Clue, answer: Code, random: &mut Random) -> Option<Question> {
    let mut choices = vec![answer];
    choices.extend((1..CHOICES).map(|_| Rules::default().draw(random)));
    let mut scores: Vec<_> = choices.iter().map(|choice| Clue::of(choice, clue.guess).score).collect();
    scores.retain(|score| score.hits() > 0 && !Rules::default().is_win(*score));
    random.shuffle(&mut choices);
    (distinct(&scores) == CHOICES).then_some(Question::Secret { choices, answer })
}

/// Each choice could be the secret, but only one tells all the others apart.
fn split_question(secrets: &[Code], random: &mut Random) -> Option<Question> {
    if !(CHOICES..=CHOICES + 1).contains(&secrets.len()) {
        return None;
    }
    let tells_apart = |guess: &Code| {
        distinct(&secrets.iter().map(|secret| Clue::of(secret, *guess).score).collect::<Vec<_>>())
            == secrets.len()
    };
    let (good, poor): (Vec<Code>, Vec<Code>) = secrets.iter().partition(|guess| tells_apart(guess));
    let answer = *good.first()?;
    let mut choices = [&[answer], poor.get(..CHOICES - 1)?].concat();
    random.shuffle(&mut choices);
    Some(Question::Split { choices, answer })
}

fn distinct(scores: &[Score]) -> usize {
    (0..scores.len()).filter(|&index| !scores[..index].contains(&scores[index])).count()
}
