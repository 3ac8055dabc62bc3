//! Starts the server, and keeps its connections within bounds.

use super::routes::router;
use super::site::{PublicUrl, Site};
use crate::basics::{language::Language, os};
use crate::classroom::{Classroom, CourseFolder, OnFailure, start_work};
use crate::course::{Event, Rubric};
use crate::errors::{Result, ServerMistake};
use crate::matches::Workers;
use crate::reports::language::Words;
use crate::reports::rubric_file;
use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use std::net::{SocketAddr, TcpListener};
use std::sync::Arc;
use std::time::Duration;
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

pub struct ServeSettings {
    pub folder: CourseFolder,
    pub address: SocketAddr,
    /// `None` if it is reached at `address`.
    pub url: Option<PublicUrl>,
    pub jobs: usize,
    pub language: Language,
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
        on_failure: OnFailure,
    ) -> Result<Self> {
        os::allow_many_files();
        let rubric = rubric_file::text(&Rubric::default(), Words::of(&settings.language));
        let room = Classroom::open(settings.folder, &rubric, workers, settings.jobs, on_event)?;
        let listener =
            TcpListener::bind(settings.address).map_err(|error| ServerMistake::CannotListen {
                address: settings.address.to_string(),
                detail: error.to_string(),
            })?;
        let url = match settings.url {
            Some(PublicUrl(url)) => url,
            None => format!("http://{}", listener.local_addr()?),
        };
        let site = Site::new(Arc::new(room), url, settings.language, on_failure)?;
        Ok(Self {
            instructors_link: site.room.begin_at(&site.url)?,
            listener,
            site: Arc::new(site),
        })
    }

    pub fn url(&self) -> &str {
        &self.site.url
    }

    pub fn room(&self) -> &Classroom {
        &self.site.room
    }

    pub fn has_editor(&self) -> bool {
        self.site.editor.is_some()
    }

    /// Until the process ends. It may end at any moment, and nothing acknowledged is lost.
    pub fn run(self) -> Result<()> {
        start_work(&self.site.room, Arc::clone(&self.site.on_failure))?;
        let runtime = tokio::runtime::Builder::new_multi_thread()
            .worker_threads(2)
            .max_blocking_threads(HANDLER_THREADS)
            .enable_all()
            .build()?;
        self.listener.set_nonblocking(true)?;
        runtime.block_on(accept_all(self.listener, router(&self.site)))
    }
}

async fn accept_all(listener: TcpListener, router: Router) -> Result<()> {
    let listener = tokio::net::TcpListener::from_std(listener)?;
    let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let place = Arc::clone(&places).acquire_owned().await;
        let Ok((stream, _)) = listener.accept().await else {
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
