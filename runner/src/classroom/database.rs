//! The course's SQLite file. A write is on the disk by the time that it returns.

use crate::basics::files;
use crate::errors::{Error, Failure, FileMistake, Result};
use rusqlite::{Connection, ErrorCode, TransactionBehavior};
use serde::{Serialize, de::DeserializeOwned};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The database's version is the number of these that it has been through. Once
/// one is released it never changes: add another.
const MIGRATIONS: [&str; 1] = [include_str!("migrations/1.sql")];
const IDLE_READERS: usize = 8;
const VERSION: &str = "user_version";

pub struct Database {
    path: PathBuf,
    writer: Mutex<Connection>,
    /// So that a page never waits for a write to reach the disk.
    readers: Mutex<Vec<Connection>>,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        let mut writer = connect(path)?;
        writer.pragma_update(None, "journal_mode", "WAL")?;
        migrate(&mut writer, &MIGRATIONS, path)?;
        Ok(Self {
            path: path.into(),
            writer: Mutex::new(writer),
            readers: Mutex::default(),
        })
    }

    /// `query` sees the database as it was at one moment.
    pub fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let idle = lock(&self.readers).pop();
        let mut reader = idle.map_or_else(|| connect(&self.path), Ok)?;
        let answer = query(&*reader.transaction()?);
        let mut readers = lock(&self.readers);
        if readers.len() < IDLE_READERS {
            readers.push(reader);
        }
        answer
    }

    /// All of `change` is kept, or none of it.
    pub fn write<T>(&self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut writer = lock(&self.writer);
        let transaction = writer.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let answer = change(&transaction)?;
        transaction.commit()?;
        Ok(answer)
    }

    /// Others may go on writing meanwhile.
    pub fn copy_to(&self, path: &Path) -> Result<()> {
        connect(&self.path)?.execute("VACUUM INTO ?", [path.to_string_lossy()])?;
        Ok(())
    }
}

/// A panic rolls its transaction back, so the connection is still sound.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(Duration::from_secs(10))?;
    // A negative size is in KiB.
    connection.execute_batch(
        "PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA cache_size = -512;",
    )?;
    Ok(connection)
}

fn migrate(connection: &mut Connection, migrations: &[&str], path: &Path) -> Result<()> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version: u32 = transaction.pragma_query_value(None, VERSION, |row| row.get(0))?;
    let Some(missing) = migrations.get(version as usize..) else {
        let file = files::name_of(path);
        return Err(FileMistake::NewerFormat { file }.into());
    };
    for (reached, migration) in (version + 1..).zip(missing) {
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, VERSION, reached)?;
    }
    Ok(transaction.commit()?)
}

pub fn to_json(value: &impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(value).map_err(Failure::internal)?)
}

pub fn from_json<T: DeserializeOwned>(json: &str) -> Result<T> {
    let damaged = |error: serde_json::Error| Failure::Database {
        detail: error.to_string(),
    };
    Ok(serde_json::from_str(json).map_err(damaged)?)
}

impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        Self::Machine(match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => Failure::DiskFull {
                file: "course.db".into(),
            },
            _ => Failure::Database {
                detail: error.to_string(),
            },
        })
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
