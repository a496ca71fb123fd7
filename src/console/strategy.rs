//! A strategy's progress bar and summary.

use std::io::{self, IsTerminal};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::chart::bar;
use crate::baseball::Rules;
use crate::failure::Failure;
use crate::solver::{Event, Goal, Strategy};
use crate::text::{Lang, grouped};

/// Drawn on standard error if that is a terminal, and erased when dropped.
pub struct Progress {
    bar: ProgressBar,
    lang: Lang,
}

impl Progress {
    pub fn start(lang: Lang) -> Self {
        let style =
            ProgressStyle::with_template("{prefix} [{bar:20}] {percent:>3}% {elapsed_precise} {wide_msg}");
        let style = style.expect("the template is valid").progress_chars("=> ");
        let bar = ProgressBar::new(1).with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Self { bar, lang }
    }

    pub fn update(&self, event: Event) {
        match event {
            Event::Stage { stage, steps } => {
                self.bar.set_prefix(self.lang.stage(stage));
                self.bar.set_position(0);
                self.bar.set_length(steps);
            }
            Event::Advanced { steps } => self.bar.inc(steps),
            Event::Best { total, worst } => self.bar.set_message(self.lang.best_so_far(total, worst)),
        }
    }
}

pub fn show(
    rules: Rules,
    goal: Goal,
    Strategy { tree, optimal }: &Strategy,
    lang: Lang,
) -> Result<(), Failure> {
    let (histogram, secrets) = (tree.histogram(), rules.code_count());
    let mut lines = vec![
        lang.rules_with_secrets(rules),
        lang.strategy_totals(tree.total(), f64::from(tree.total()) / secrets as f64, tree.worst()),
        lang.strategy_standing(goal, *optimal).into(),
        lang.first_guess(&tree.guess),
        String::new(),
        lang.histogram_heading(),
    ];
    let most = histogram.iter().copied().max().unwrap_or(1);
    let width = if io::stdout().is_terminal() { 40 } else { 0 };
    for (guesses, count) in (1..).zip(histogram) {
        let bar = bar(f64::from(count) / f64::from(most), width);
        lines.push(format!("{guesses:>4}  {:>8}  {bar}", grouped(count)).trim_end().into());
    }
    super::print(lines.join("\n"))
}
