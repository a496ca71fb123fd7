//! The layout of every `--help` page.

use clap::Command;
use clap::builder::styling::Style;

use crate::text::Lang;

const HEADING: Style = Style::new().bold().underline();

/// A command whose help has its headings in `lang`, and ends with `examples`: a command line and
/// what it does.
pub fn page(name: &'static str, about: String, examples: &[(&str, String)], lang: Lang) -> Command {
    let usage = lang.usage_heading();
    let mut closing = format!("{HEADING}{}:{HEADING:#}", lang.examples_heading());
    for (line, meaning) in examples {
        closing += &format!("\n  # {meaning}\n  {line}");
    }
    Command::new(name)
        .about(about)
        .help_template(format!(
            "{{about}}\n\n{{before-help}}{HEADING}{usage}:{HEADING:#} {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .after_help(closing)
        .subcommand_help_heading(lang.commands_heading())
        .next_help_heading(lang.options_heading())
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .hide_possible_values(true)
}
