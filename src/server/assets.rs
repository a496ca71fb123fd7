//! The page's files, which are part of the binary.

use serde_json::{Map, Value, json};
use sha2::{Digest, Sha256};

use crate::play::setup::RANGES;
use crate::play::{Level, Named};
use crate::text::{self, Lang};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../web/", $name)))),*]
    };
}

const INDEX: &str = include_str!("../../web/index.html");
const FILES: &[(&str, &str)] = files![
    "icon.svg",
    "base.css",
    "codes.css",
    "hands.css",
    "menus.css",
    "reports.css",
    "app.js",
    "calculator.js",
    "codes.js",
    "connection.js",
    "dom.js",
    "hands.js",
    "kept.js",
    "keypad.js",
    "main.js",
    "menus.js",
    "parts.js",
    "reports.js",
    "rooms.js",
    "routes.js",
];

pub struct Assets {
    /// Changes with anything in the page, which then reloads itself.
    pub version: String,
    /// `given.js`: the version, the words in both languages, and the choices that menus offer.
    given: String,
}

impl Assets {
    pub fn new() -> Self {
        let both =
            |word: &dyn Fn(Lang) -> &'static str| json!({ "ko": word(Lang::Ko), "en": word(Lang::En) });
        let labels: Map<_, _> = text::labels().map(|(name, label)| (name.to_owned(), both(&label))).collect();
        let levels: Vec<Value> = Level::NAMED
            .iter()
            .map(|&(name, level)| json!({ "name": name, "label": both(&|lang| lang.level(level)) }))
            .collect();
        let ranges = RANGES.map(
            |range| json!({ "name": range.to_string(), "count": range.count(), "hasZero": range.has_zero() }),
        );
        let given = format!(
            "export const LABELS = {};\nexport const LEVELS = {};\nexport const RANGES = {};\n",
            json!(labels),
            json!(levels),
            json!(ranges)
        );

        let mut hash = Sha256::new();
        let sources = [env!("CARGO_PKG_VERSION"), include_str!("../../web/protocol.d.ts"), INDEX, &given];
        sources.into_iter().chain(FILES.iter().map(|(_, text)| *text)).for_each(|text| hash.update(text));
        let version: String = hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
        Self { given: format!("{given}export const VERSION = \"{version}\";\n"), version }
    }

    /// Its media type and its text.
    pub fn file(&self, name: &str) -> Option<(&'static str, &str)> {
        let text =
            if name == "given.js" { &self.given } else { FILES.iter().find(|(known, _)| *known == name)?.1 };
        let media = match name.rsplit_once('.')?.1 {
            "js" => "text/javascript; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            _ => "image/svg+xml",
        };
        Some((media, text))
    }

    /// With a title and a description for a chat's preview. Both are our own words, never a user's.
    pub fn index(&self, title: &str, description: &str, lang: Lang) -> String {
        let scripts =
            FILES.iter().map(|(name, _)| *name).chain(["given.js"]).filter(|name| name.ends_with(".js"));
        let preloads: String =
            scripts.map(|name| format!("<link rel=\"modulepreload\" href=\"/page/{name}\">")).collect();
        INDEX
            .replace("{lang}", lang.code())
            .replace("{title}", title)
            .replace("{description}", description)
            .replace("<!-- preloads -->", &preloads)
    }
}
