//! `hanpan baseball`.

use clap::{ArgAction, ArgMatches, Command};

use super::{flags, help};
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::play::setup::{Preset, Setup};
use crate::random::{Random, Seed, Stream};
use crate::text::Lang;

pub const NAME: &str = "baseball";

pub fn command(lang: Lang) -> Command {
    let examples = [
        ("hanpan baseball", lang.example_baseball()),
        ("hanpan baseball --symbols 0-9 --length 4 --no-leading-zero", lang.example_house_rule()),
        ("hanpan baseball --secret 713", lang.example_secret()),
    ];
    help::page(NAME, lang.about_baseball(), &examples, lang)
        .alias("야구")
        .before_help(lang.rules_of_baseball())
        .args(flags::rules(lang))
        .arg(flags::option("secret", "CODE", lang.help_secrets()).action(ArgAction::Append))
}

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let preset = flags::preset(matches, lang)?;
    let secrets = flags::codes(matches, "secret", preset, lang)?;
    let random = Random::new(flags::seed(matches)?, Stream::Secrets);
    console::baseball::run(&mut Console::open(lang), Setup::new(preset, secrets, random))
}

pub fn play_without_flags(console: &mut Console, seed: Seed) -> Result<(), Failure> {
    let preset = Preset { symbols: None, length: None, leading_zero: true };
    console::baseball::run(console, Setup::new(preset, Vec::new(), Random::new(seed, Stream::Secrets)))
}
