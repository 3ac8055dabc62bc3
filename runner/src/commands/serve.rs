//! `sweepbox serve`.

use crate::console::Console;
use crate::exit::Exit;
use crate::flags::{JobFlags, values};
use crate::help::help;
use crate::{stdout, strategies};
use std::net::SocketAddr;
use std::path::PathBuf;
use sweepbox_basics::{Explain, Result, escape, files, message};
use sweepbox_server::{CourseFolder, PublicUrl, ServeSettings, Server};
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};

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
    #[arg(long, value_name = help!("value-folder"), help = help!("help-serve-copy-to"))]
    #[arg(conflicts_with_all = ["new_link", "backup"])]
    copy_to: Option<PathBuf>,
}

pub fn run(args: Args, console: &Console) -> Result<Exit> {
    let folder = CourseFolder::new(&args.folder);
    if args.new_link {
        let url = args.url.as_ref().map(|PublicUrl(url)| url.as_str());
        stdout::print(folder.new_instructors_link(url)? + "\n")?;
    } else if let Some(target) = &args.backup {
        folder.back_up(target)?;
        let folder = escape::shell_path(&files::name_of(target));
        console.print(message!("serve-backed-up", folder))?;
    } else if let Some(target) = &args.copy_to {
        folder.copy_for_next_year(target)?;
        let folder = escape::shell_path(&files::name_of(target));
        console.print(message!("serve-copied", folder))?;
    } else {
        serve(args, folder, console)?;
    }
    Ok(Exit::Done)
}

fn serve(args: Args, folder: CourseFolder, console: &Console) -> Result<()> {
    let words = console.words();
    let is_exposed = !args.listen.ip().is_loopback();
    let settings = ServeSettings {
        folder,
        address: args.listen,
        url: args.url,
        jobs: args.jobs.count(),
        words,
    };
    let _log = start_log();
    let on_event = |event| console.show_event(event);
    let server = Server::open(settings, strategies::quick_workers()?, &on_event)?;

    if let Some(why) = server.lack_of_compiler() {
        let why = why.explain(words).message;
        console.warn(message!("serve-no-compiler", why));
    }
    if !server.has_editor() {
        console.warn(message!("serve-no-editor"));
    }
    if is_exposed && !server.url().starts_with("https:") {
        console.warn(message!("serve-no-tls"));
    }
    let url = server.url().to_owned();
    let folder = escape::shell_path(&files::name_of(&args.folder));
    match &server.instructors_link {
        Some(link) => {
            console.tell(message!("serve-first-start"));
            stdout::print(format!("{link}\n"))?;
        }
        None => console.tell(message!("serve-started", url, folder)),
    }
    server.run()
}

/// To standard error, from a thread of its own. If nobody reads that, lines are dropped,
/// and no request waits.
fn start_log() -> WorkerGuard {
    const MOST_WAITING_LINES: usize = 10_000;
    let writer = NonBlockingBuilder::default().buffered_lines_limit(MOST_WAITING_LINES);
    let (writer, flushes_at_the_end) = writer.finish(std::io::stderr());
    tracing_subscriber::fmt()
        .with_writer(writer)
        .with_target(false)
        .init();
    flushes_at_the_end
}
