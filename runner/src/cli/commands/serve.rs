//! `sweepbox serve`.

use crate::basics::{escape, files};
use crate::classroom::CourseFolder;
use crate::cli::flags::{JobFlags, values};
use crate::cli::{console::Console, exit::Exit, help::help, stdout, strategies};
use crate::errors::Result;
use crate::reports::language::{Explain, say};
use crate::reports::wording::error_report;
use crate::server::{PublicUrl, ServeSettings, Server};
use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = help!("value-folder"), help = help!("help-serve-folder"))]
    folder: PathBuf,
    #[arg(long, value_name = help!("value-address"), help = help!("help-serve-listen"))]
    #[arg(default_value = "127.0.0.1:8015", value_parser = values::address)]
    listen: SocketAddr,
    #[arg(long, value_name = "URL", help = help!("help-serve-url"))]
    url: Option<PublicUrl>,
    #[command(flatten)]
    jobs: JobFlags,
    #[arg(long, help = help!("help-serve-new-link"))]
    new_link: bool,
    #[arg(long, value_name = help!("value-folder"), help = help!("help-serve-backup"))]
    #[arg(conflicts_with = "new_link")]
    backup: Option<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let folder = CourseFolder::new(&args.folder);
    if args.new_link {
        let url = args.url.as_ref().map(|PublicUrl(url)| url.as_str());
        stdout::print(folder.new_instructors_link(url)? + "\n")?;
    } else if let Some(target) = &args.backup {
        folder.back_up(target)?;
        let folder = escape::shell_path(&files::name_of(target));
        stdout::print(say!(console.words, "serve-backed-up", folder) + "\n")?;
    } else {
        serve(args, folder, console)?;
    }
    Ok(Exit::Done)
}

fn serve(args: Args, folder: CourseFolder, console: &Console) -> Result<()> {
    let words = console.words;
    let is_exposed = !args.listen.ip().is_loopback();
    let settings = ServeSettings {
        folder,
        address: args.listen,
        url: args.url,
        jobs: args.jobs.count(),
        language: words.language().clone(),
    };
    let log = Console::new(words);
    let on_failure = Arc::new(move |error: &_| log.note(error_report(error, words)));
    let on_event = |event| console.show_event(event);
    let server = Server::open(
        settings,
        strategies::quick_workers()?,
        &on_event,
        on_failure,
    )?;

    if let Err(why) = &server.room().assignment().compiler {
        console.warn(say!(
            words,
            "serve-no-compiler",
            why = why.explain(words).message
        ));
    }
    if !server.has_editor() {
        console.warn(say!(words, "serve-no-editor"));
    }
    if is_exposed && !server.url().starts_with("https:") {
        console.warn(say!(words, "serve-no-tls"));
    }
    let url = server.url();
    let folder = escape::shell_path(&files::name_of(&args.folder));
    match &server.instructors_link {
        Some(link) => {
            console.note(say!(words, "serve-first-start"));
            stdout::print(format!("{link}\n"))?;
        }
        None => console.note(say!(words, "serve-started", url, folder)),
    }
    server.run()
}
