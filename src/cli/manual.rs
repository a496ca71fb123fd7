//! `hanpan completions` and `hanpan man`, both made from the commands' own declarations.

use std::io::{self, Write};

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

use super::help;
use crate::failure::Failure;
use crate::text::Lang;

pub const COMPLETIONS: &str = "completions";
pub const MAN: &str = "man";

pub fn completions_command(lang: Lang) -> Command {
    let examples = [("source <(hanpan completions bash)", lang.example_completions())];
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    help::page(COMPLETIONS, lang.about_completions(), &examples, lang)
        .arg(shell.help(lang.help_shell()).help_heading(lang.arguments_heading()))
}

pub fn man_command(lang: Lang) -> Command {
    help::page(MAN, lang.about_man(), &[("hanpan man | man -l -", lang.example_man())], lang)
}

pub fn print_completions(matches: &ArgMatches, root: Command) -> Result<(), Failure> {
    // The generators would offer hidden commands too.
    let shown = root.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut root = Command::new("hanpan")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .args(root.get_arguments().cloned())
        .subcommands(shown);
    let shell = *matches.get_one::<Shell>("shell").expect("it is required");
    // Into memory first: the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut root, "hanpan", &mut script);
    io::stdout().write_all(&script).map_err(Failure::Output)
}

/// One page, with a section for each command, so that there is one file to install.
pub fn print_man(mut root: Command) -> Result<(), Failure> {
    root.build();
    let write = |out: &mut dyn Write| {
        let page = Man::new(root.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        write_verbatim(out, "EXAMPLES", &root.get_after_help().map(ToString::to_string).unwrap_or_default())?;
        for command in root.get_subcommands().filter(|command| !command.is_hide_set()) {
            let command =
                command.clone().mut_args(|flag| if flag.is_global_set() { flag.hide(true) } else { flag });
            let title = format!("hanpan {}", command.get_name()).to_uppercase();
            write_verbatim(out, &title, &command.term_width(72).render_help().to_string())?;
        }
        Ok(())
    };
    write(&mut io::stdout().lock()).map_err(Failure::Output)
}

fn write_verbatim(out: &mut dyn Write, title: &str, text: &str) -> io::Result<()> {
    let mut section = Roff::new();
    section.control("SH", [title]).control("nf", []);
    for line in text.lines() {
        section.text([roman(line)]);
    }
    section.control("fi", []).to_writer(out)
}
