//! The JSON that scripts read. Fields may be added, but never changed or removed.

use std::io::{self, BufWriter, Write};

use jiff::civil::Date;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::input::Note;
use crate::play::records::Tally;
use crate::play::{GameKind, Named};
use crate::rules::baseball::{Clue, Rules, Score};
use crate::solver::{
    Argument, Calculation, Fact, Facts, Lesson, Prospect, Puzzle, Review, Status, Step, Strategy, Tree, Turn,
};
use crate::text::Lang;
use crate::text::reasons::{Source, StepWords};

pub fn error(cause: &str) -> Value {
    json!({ "error": cause })
}

/// Counts are strings, since 26! is too large for many readers' numbers.
pub fn advice(rules: Rules, clues: &[Clue], calculation: &Calculation, notes: &[Note]) -> Value {
    let Calculation { advice, prospect } = calculation;
    let (guess, optimal) = match (prospect, advice.suggestion) {
        (Some(Prospect { guess, cost: Some(cost), .. }), _) => {
            (Some(*guess), cost.exact && cost.guesses <= 0.0)
        }
        (_, Some(suggestion)) => (Some(suggestion.guess), suggestion.proven_total.is_some()),
        (_, None) => (None, false),
    };
    let no_facts = Facts::default();
    let facts = if advice.status == Status::Conflict { &no_facts } else { &advice.facts };
    json!({
        "symbols": rules.symbols().to_string(),
        "length": rules.length(),
        "status": match advice.status {
            Status::Open => "open",
            Status::Solved => "solved",
            Status::Conflict => "conflict",
            Status::Unknown => "unknown",
        },
        "candidates": advice.count.secrets.to_string(),
        "exact": advice.count.exact,
        "examples": advice.examples.iter().map(ToString::to_string).collect::<Vec<_>>(),
        "guess": guess,
        "optimal": optimal,
        "suspects": advice.suspects.iter().map(|suspect| suspect.clue + 1).collect::<Vec<_>>(),
        "clues": written(clues),
        "skipped": notes.iter().map(|note| note.line).collect::<Vec<_>>(),
        "in": String::from_iter(&facts.present),
        "out": String::from_iter(&facts.absent),
        "places": facts.places.iter().map(String::from_iter).collect::<Vec<_>>(),
    })
}

pub fn puzzle(rules: Rules, Puzzle { clues, secret }: &Puzzle) -> Value {
    json!({ "symbols": rules.symbols(), "length": rules.length(), "clues": written(clues), "secret": secret })
}

fn written(clues: &[Clue]) -> Vec<String> {
    clues.iter().map(|clue| format!("{}:{}", clue.guess, clue.score)).collect()
}

pub fn review(review: &Review) -> Value {
    // Adding zero turns a negative zero into a plain one.
    let rounded = |number: f64| (number * 1e4).round() / 1e4 + 0.0;
    let turn = |turn: &Turn| {
        json!({
            "guess": turn.clue.guess.to_string(),
            "strikes": turn.clue.score.strikes,
            "balls": turn.clue.score.balls,
            "before": turn.before.secrets.to_string(),
            "after": turn.after.secrets.to_string(),
            "ignores": turn.ignores.iter().map(|turn| turn + 1).collect::<Vec<_>>(),
            "best": turn.best.to_string(),
            "cost": rounded(turn.cost),
            "luck": rounded(turn.luck),
            "examples": turn.examples,
            "learned": turn.learned.iter().map(lesson).collect::<Vec<_>>(),
        })
    };
    let turns: Vec<_> = review.turns.iter().map(turn).collect();
    json!({ "par": rounded(review.par), "exact": review.exact, "turns": turns })
}

fn lesson(Lesson { fact: learned, because }: &Lesson) -> Value {
    let mut lesson = fact(*learned);
    lesson["because"] = because.iter().map(|turn| turn + 1).collect();
    lesson
}

fn fact(fact: Fact) -> Value {
    let name = match fact {
        Fact::In(_) => "in",
        Fact::Out(_) => "out",
        Fact::At { .. } => "at",
        Fact::NotAt { .. } => "not_at",
    };
    let mut written = json!({ "fact": name, "symbol": fact.symbol() });
    if let Some(place) = fact.place() {
        written["place"] = (place + 1).into();
    }
    written
}

pub fn steps(all: &[Step], lang: Lang) -> Value {
    steps_with_words(all, &lang.steps(Source::Clues, all))
}

fn steps_with_words(all: &[Step], words: &[StepWords]) -> Value {
    let written = |(step, words): (&Step, &StepWords)| {
        let mut written = json!({ "technique": step.technique() });
        if let Argument::Suppose(supposed, inner) = &step.argument {
            written["suppose"] = fact(*supposed);
            written["steps"] = steps_with_words(inner, &words.inner);
        } else {
            written["clues"] = step.clues().iter().map(|clue| clue + 1).collect();
        }
        written["text"] = words.paragraph().into();
        written["facts"] = step.facts.iter().copied().map(fact).collect();
        written
    };
    all.iter().zip(words).map(written).collect()
}

pub fn stats(tally: &Tally, today: Date) -> Value {
    let mut stats = json!({});
    for &(name, kind) in GameKind::NAMED {
        let count = tally.count(kind);
        stats[name] = json!({ "played": count.played, "won": count.won });
    }
    stats["daily"]["streak"] = tally.streak(today).into();
    stats
}

pub fn summary(Strategy { tree, optimal, .. }: &Strategy) -> Value {
    let histogram = tree.histogram();
    json!({
        "secrets": histogram.iter().sum::<u32>(),
        "total": tree.total(),
        "worst": tree.worst(),
        "histogram": histogram,
        "optimal": optimal,
    })
}

pub fn write_tree(out: impl Write, tree: &Tree) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    serde_json::to_writer(&mut out, &Node(tree))?;
    writeln!(out)?;
    out.flush()
}

struct Node<'a>(&'a Tree);
struct Branches<'a>(&'a [(Score, Tree)]);

impl Serialize for Node<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("guess", &self.0.guess.to_string())?;
        if !self.0.next.is_empty() {
            map.serialize_entry("next", &Branches(&self.0.next))?;
        }
        map.end()
    }
}

impl Serialize for Branches<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(score, tree)| (score.to_string(), Node(tree))))
    }
}
