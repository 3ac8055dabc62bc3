//! Starts the server, and keeps its connections within bounds.

use super::routes::router;
use super::site::{PublicUrl, Site};
use crate::course::{Course, CourseFolder, start_work};
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::io;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
use sweepbox_basics::{Error, IoContext, Result, Words, mistakes, os};
use sweepbox_engine::matches::Workers;
use sweepbox_grading::Event;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::timeout;

const MOST_CONNECTIONS: usize = 2000;
/// For a request's headers to arrive, which is also how long an idle connection is kept.
const HEADER_TIME: Duration = Duration::from_secs(20);
/// After this a connection takes no new request, and after as long again it is cut.
const CONNECTION_TIME: Duration = Duration::from_secs(600);
/// Handlers that run at once. The rest wait.
const HANDLER_THREADS: usize = 32;

mistakes! {
    pub enum ListenMistake {
        /// `detail` is in the system's words.
        Refused { address: String, detail: String } => "server-cannot-listen",
    }
}

pub struct ServeSettings {
    pub folder: CourseFolder,
    pub address: SocketAddr,
    /// `None` if it is reached at `address`.
    pub url: Option<PublicUrl>,
    pub jobs: usize,
    /// Of the log, and for a visitor who asks for no language that we have.
    pub words: &'static Words,
}

/// It listens, but answers only once it is run.
pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
    /// Given only on a course's first start, since it is not kept.
    pub instructors_link: Option<String>,
}

impl Server {
    pub fn open(
        settings: ServeSettings,
        workers: Workers,
        on_event: &(dyn Fn(Event) + Sync),
    ) -> Result<Self> {
        os::allow_many_files();

        let course = Course::open(
            settings.folder,
            settings.words,
            workers,
            settings.jobs,
            on_event,
        )?;
        let cannot_listen = |error: io::Error| ListenMistake::Refused {
            address: settings.address.to_string(),
            detail: error.to_string(),
        };
        let listener = TcpListener::bind(settings.address).map_err(cannot_listen)?;
        listener.set_nonblocking(true).map_err(cannot_listen)?;
        let url = match settings.url {
            Some(PublicUrl(url)) => url,
            None => format!("http://{}", listener.local_addr().map_err(cannot_listen)?),
        };
        let site = Site::new(Arc::new(course), url)?;
        Ok(Self {
            instructors_link: site.course.begin_at(&site.url)?,
            listener,
            site: Arc::new(site),
        })
    }

    pub fn url(&self) -> &str {
        &self.site.url
    }

    /// Why only modules can be played, if that is so.
    pub fn lack_of_compiler(&self) -> Option<Error> {
        self.site
            .course
            .main_assignment()
            .rules()
            .compiler
            .clone()
            .err()
    }

    pub fn has_editor(&self) -> bool {
        self.site.editor.is_some()
    }

    /// Until the process ends. It may end at any moment, and nothing acknowledged is lost.
    pub fn run(self) -> Result<()> {
        start_work(&self.site.course)?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .max_blocking_threads(HANDLER_THREADS)
            .enable_all()
            .build()
            .starting_a_thread()?;
        runtime.block_on(accept_all(self.listener, router(&self.site)))
    }
}

async fn accept_all(listener: TcpListener, router: Router) -> Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener).map_err(Error::internal)?;
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let place = Arc::clone(&places).acquire_owned().await;
        let accepted = listener
            .accept()
            .await
            .inspect_err(|error| tracing::error!("{error}"));
        let Ok((stream, _)) = accepted else {
            // Most likely there are too many open files, and some will soon close.
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let router = router.clone();
        tokio::spawn(async move {
            serve(stream, router).await;
            drop(place);
        });
    }
}

async fn serve(stream: TcpStream, router: Router) {
    let _ = stream.set_nodelay(true);
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(HEADER_TIME)
        .max_buf_size(32 << 10)
        .serve_connection(TokioIo::new(stream), TowerToHyperService::new(router));
    let mut connection = std::pin::pin!(connection);
    if timeout(CONNECTION_TIME, connection.as_mut()).await.is_err() {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(CONNECTION_TIME, connection).await;
    }
}
