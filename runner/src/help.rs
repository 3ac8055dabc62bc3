//! Help in the reader's language, the parts that clap would write itself included.

use crate::language::chosen;
use clap::builder::styling::Style;
use clap::{Arg, Command};
use sweepbox_basics::say;

/// A message for one of clap's attributes, which keep their text for good.
macro_rules! help {
    ($id:literal) => {{
        let text: &'static str = sweepbox_basics::say!(crate::language::chosen(), $id).leak();
        text
    }};
}
pub(super) use help;

/// Replaces clap's own English throughout `command`.
pub fn translated(command: Command) -> Command {
    let mut command = with_all_headings(command);
    // This adds the `help` command, and hands the global flags down.
    command.build();
    with_all_usages(
        command.mut_subcommand("help", |command| command.about(help!("help-help-command"))),
    )
}

fn with_all_headings(command: Command) -> Command {
    let command = command
        .subcommand_help_heading(help!("heading-commands"))
        .subcommand_value_name(help!("value-command"));
    with_headings(command.mut_subcommands(with_all_headings))
}

fn with_all_usages(command: Command) -> Command {
    with_usage(command.mut_subcommands(with_all_usages))
}

fn with_headings(command: Command) -> Command {
    let mut position = 0;
    command.mut_args(|mut arg: Arg| {
        // Under a heading that is not clap's own, these would be sorted by name.
        if arg.is_positional() {
            position += 1;
            arg = arg.display_order(position);
        }
        let heading = match arg.get_help_heading() {
            Some(_) => None,
            None if arg.is_positional() => Some(help!("heading-arguments")),
            None => Some(help!("heading-options")),
        };
        let arg = if heading.is_some() {
            arg.help_heading(heading)
        } else {
            arg
        };
        // Each help text states its own default and choices.
        let takes_value = arg.get_action().takes_values();
        arg.hide_default_value(takes_value)
            .hide_possible_values(takes_value)
    })
}

fn with_usage(mut command: Command) -> Command {
    let usage = command.render_usage().to_string();
    let usage = usage
        .trim_start_matches("Usage: ")
        .replace("[OPTIONS]", &say!(chosen(), "value-options"));
    let bold = Style::new().bold().underline();
    let heading = say!(chosen(), "heading-usage");
    let template = format!(
        "{{about-with-newline}}\n{bold}{heading}:{bold:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    command.override_usage(usage).help_template(template)
}
