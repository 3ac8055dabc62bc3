//! The course's SQLite file. A write is on the disk by the time that it returns.
//! All SQL is in this folder, with a file for each table.

pub mod accounts;
pub mod adjustments;
pub mod assignments;
pub mod columns;
pub mod comments;
pub mod contexts;
pub mod copies;
pub mod criteria;
pub mod deliveries;
pub mod drafts;
pub mod erased;
pub mod errands;
pub mod gradings;
pub mod gzip;
pub mod last_runs;
pub mod leaderboard;
pub mod log;
pub mod marks;
pub mod memberships;
pub mod parties;
pub mod people;
pub mod platforms;
pub mod receiving;
pub mod sessions;
pub mod settings;
pub mod submissions;
pub mod teams;
pub mod verdicts;
pub mod versions;
pub mod worksheet_ids;

use super::refusal::Refusal;
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use sweepbox_basics::{Error, FileMistake, IoContext, Result, files, message, operation, os};

/// The database's version is the number of these that it has been through. Once
/// one is released it never changes: add another.
const MIGRATIONS: [&str; 2] = [
    include_str!("migrations/1.sql"),
    include_str!("migrations/2.sql"),
];
const IDLE_READERS: usize = 8;
const VERSION: &str = "user_version";

pub struct Database {
    path: PathBuf,
    writer: Mutex<Connection>,
    /// So that a page never waits for a write to reach the disk.
    readers: Mutex<Vec<Connection>>,
}

impl Database {
    /// It gets its name only once it has its tables, so an empty file is never a new course.
    pub fn create(path: &Path) -> Result<()> {
        let folder = path.parent().unwrap_or(path);
        let draft =
            tempfile::NamedTempFile::with_prefix_in(files::UNFINISHED, folder).writing(path)?;
        let made = connect(draft.path()).and_then(|mut new| migrate(&mut new, &MIGRATIONS, path));
        made.map_err(|error| of_database(error, path))?;
        draft
            .persist(path)
            .map(drop)
            .map_err(io::Error::from)
            .writing(path)
    }

    pub fn open(path: &Path) -> Result<Self> {
        // SQLite gives the files that it makes beside it the same permissions.
        for ending in ["", "-wal", "-shm"] {
            let mut file = path.as_os_str().to_owned();
            file.push(ending);
            if Path::new(&file).exists() {
                os::make_private(file.as_ref()).writing(file.as_ref())?;
            }
        }
        let open = || {
            let mut writer = connect(path)?;
            writer.pragma_update(None, "journal_mode", "WAL")?;
            migrate(&mut writer, &MIGRATIONS, path)?;
            Ok(writer)
        };
        Ok(Self {
            path: path.into(),
            writer: Mutex::new(open().map_err(|error| of_database(error, path))?),
            readers: Mutex::default(),
        })
    }

    /// `query` sees the database as it was at one moment.
    pub fn read<T>(&self, query: impl FnOnce(&Connection) -> anyhow::Result<T>) -> Result<T> {
        self.attempt(|| {
            let idle = lock(&self.readers).pop();
            let mut reader = idle.map_or_else(|| connect(&self.path), Ok)?;
            let answer = query(&*reader.transaction()?);
            let mut readers = lock(&self.readers);
            if readers.len() < IDLE_READERS {
                readers.push(reader);
            }
            answer
        })
    }

    /// All of `change` is kept, or none of it.
    pub fn write<T>(&self, change: impl FnOnce(&Connection) -> anyhow::Result<T>) -> Result<T> {
        self.attempt(|| {
            let mut writer = lock(&self.writer);
            let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let answer = change(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        })
    }

    /// Others may go on writing meanwhile.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        self.attempt(|| {
            connect(&self.path)?.execute("VACUUM INTO ?", [path.to_string_lossy()])?;
            Ok(())
        })
    }

    /// Writes it anew, so that nothing deleted stays in a free page or in the write-ahead log.
    /// Other writes wait meanwhile.
    pub fn scrub(&self) -> Result<()> {
        self.attempt(|| {
            let writer = lock(&self.writer);
            writer.execute_batch("VACUUM")?;
            let emptying = "PRAGMA wal_checkpoint(TRUNCATE)";
            if writer.query_row(emptying, [], |row| row.get::<_, bool>("busy"))? {
                return Err(Refusal::Busy.into());
            }
            Ok(())
        })
    }

    /// Reads every page of it.
    pub fn is_sound(&self) -> Result<bool> {
        self.read(|db| {
            let report: String = db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            Ok(report == "ok")
        })
    }

    fn attempt<T>(&self, work: impl FnOnce() -> anyhow::Result<T>) -> Result<T> {
        work().map_err(|error| of_database(error, &self.path))
    }
}

/// A panic rolls its transaction back, so the connection is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn connect(path: &Path) -> anyhow::Result<Connection> {
    let connection = Connection::open(path)?;
    // Work that has arrived in time must not be refused for a backup that holds the lock.
    connection.busy_timeout(Duration::from_secs(60))?;
    connection.set_prepared_statement_cache_capacity(64);
    // A negative size is in KiB.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -512;",
    )?;
    Ok(connection)
}

fn migrate(connection: &mut Connection, migrations: &[&str], path: &Path) -> anyhow::Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: u32 = transaction.pragma_query_value(None, VERSION, |row| row.get(0))?;
    let Some(missing) = migrations.get(version as usize..) else {
        let file = files::name_of(path);
        return Err(Error::from(FileMistake::NewerFormat { file }).into());
    };
    for (reached, migration) in (version + 1..).zip(missing) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, VERSION, reached)?;
    }
    Ok(transaction.commit()?)
}

/// A refusal passes through as it is. Any other failure is given the database's `path`.
fn of_database(error: anyhow::Error, path: &Path) -> Error {
    let file = files::name_of(path);
    let code = error
        .downcast_ref()
        .and_then(rusqlite::Error::sqlite_error_code);
    match code {
        _ if error.is::<Error>() => error.into(),
        Some(ErrorCode::DiskFull) => Error::machine(message!("machine-disk-full", file)),
        _ => error.context(operation!("machine-database", file)).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_run_once_and_whole_and_a_newer_database_is_left_alone() {
        let mut connection = Connection::open_in_memory().unwrap();
        let first = "CREATE TABLE t (n); INSERT INTO t VALUES (1);";
        let second = "UPDATE t SET n = n + 1;";
        let mut number_after = |migrations: &[&str]| {
            let outcome = migrate(&mut connection, migrations, Path::new("f"));
            let number = connection.query_row("SELECT n FROM t", [], |row| row.get::<_, i64>(0));
            (outcome.is_ok(), number.unwrap())
        };
        assert_eq!(number_after(&[first]), (true, 1));
        assert_eq!(number_after(&[first, second, "nonsense"]), (false, 1));
        assert_eq!(number_after(&[first, second]), (true, 2));
        assert_eq!(number_after(&[first, second]), (true, 2));
        assert_eq!(number_after(&[first]), (false, 2));
    }
}
