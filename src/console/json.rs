//! The JSON that scripts read. Fields may be added, but never changed or removed.

use std::io::{self, BufWriter, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use crate::baseball::Score;
use crate::solver::{Strategy, Tree};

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
