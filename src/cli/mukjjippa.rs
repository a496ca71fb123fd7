//! `hanpan mukjjippa`.

use clap::{ArgMatches, Command};

use super::{flags, help};
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::play::Table;
use crate::play::mukjjippa::{Mukjjippa, Thrower};
use crate::random::{Random, Seed, Stream};
use crate::text::Lang;

pub const NAME: &str = "mukjjippa";

pub fn command(lang: Lang) -> Command {
    let examples = [
        ("hanpan mukjjippa", lang.example_mukjjippa()),
        ("hanpan mukjjippa --games 5", lang.example_games()),
    ];
    let games = flags::number_in(1..=u32::MAX.into(), lang);
    help::page(NAME, lang.about_mukjjippa(), &examples, lang)
        .alias("묵찌빠")
        .before_help(lang.rules_of_mukjjippa())
        .arg(flags::option("games", "N", lang.help_games()).value_parser(games))
}

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let games = matches.get_one::<u64>("games").map(|&games| games as u32);
    play(&mut Console::open(lang), flags::seed(matches)?, games)
}

pub fn play(console: &mut Console, seed: Seed, games: Option<u32>) -> Result<(), Failure> {
    let table = Table::against(Mukjjippa::default(), Thrower(Random::new(seed, Stream::Hands)));
    console::mukjjippa::run(console, table, games)
}
