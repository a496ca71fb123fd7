//! `hanpan review`.

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::{flags, help};
use crate::baseball::{Game, MoveError};
use crate::console::{self, json, review};
use crate::failure::Failure;
use crate::input::{self, MAX_CLUES};
use crate::solver;
use crate::text::Lang;

pub const NAME: &str = "review";

pub fn command(lang: Lang) -> Command {
    let examples = [("hanpan review --secret 713 123 145 713", lang.example_review())];
    let guesses = Arg::new("guesses").value_name("GUESS").action(ArgAction::Append).required(true);
    help::page(NAME, lang.about_review(), &examples, lang)
        .arg(guesses.help(lang.help_guesses()).help_heading(lang.arguments_heading()))
        .arg(flags::option("secret", "CODE", lang.help_reviewed_secret()).required(true))
        .args(flags::rules(lang))
        .arg(flags::switch("json", lang.help_json()))
}

pub fn run(matches: &ArgMatches, lang: Lang) -> Result<(), Failure> {
    let game = given_game(matches, lang)?;
    if game.clues().len() > MAX_CLUES {
        return Err(Failure::Usage(lang.too_long_to_review()));
    }
    let review = solver::review(game.rules(), game.clues());
    match matches.get_flag("json") {
        true => console::print(json::review(&review)),
        false => console::print(review::describe(&review, lang)),
    }
}

fn given_game(matches: &ArgMatches, lang: Lang) -> Result<Game, Failure> {
    let words = |name| matches.get_many::<String>(name).into_iter().flatten().map(String::as_str);
    let typed: Vec<_> = words("secret").chain(words("guesses")).collect();
    let rules = input::infer_rules(flags::inferring_preset(matches, lang)?, &typed);
    let rules =
        rules.map_err(|error| flags::bad_value("--secret", typed[0], &lang.rules_cause(error), lang))?;
    let mut game = Game::new(rules, flags::code("--secret", typed[0], rules, lang)?)
        .expect("it was read under these rules");
    for text in &typed[1..] {
        if game.guess(flags::code("GUESS", text, rules, lang)?) == Err(MoveError::Over) {
            return Err(flags::bad_value("GUESS", text, &lang.guess_after_the_win(), lang));
        }
    }
    Ok(game)
}
