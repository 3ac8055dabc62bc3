//! Keeps what was slow to make, so that a later command need not make it again.
//!
//! No use of it ever fails. An entry that is missing or damaged is only made again, and
//! a folder that cannot be used only makes commands slower.

use crate::errors::Result;
use crate::files::{self, Stamp};
use crate::hash::sha256_hex;
use crate::os;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

/// Entries lie in sixteen shelves, so that making room reads few names.
const SHELF_BYTES: u64 = 16 << 20;
const ENTRY_BYTES: u64 = SHELF_BYTES / 2;
/// What even the smallest file takes of a disk.
const BLOCK_BYTES: u64 = 4096;

/// The default one keeps nothing.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Cache(Option<Arc<Folder>>);

#[derive(Serialize, Deserialize)]
struct Folder {
    path: PathBuf,
    /// Of this program. What another build of it made is never found.
    program: Stamp,
}

/// The place of one value, which may be empty.
#[derive(Default)]
pub struct Entry(Option<PathBuf>);

impl Cache {
    /// Machine code is run from it, so a folder that another user could write in is not used.
    pub fn open(path: PathBuf) -> Self {
        let program = std::env::current_exe().ok();
        let program = program.and_then(|program| Stamp::of(&program));
        let program = program.filter(|_| os::create_own_folder(&path));
        Self(program.map(|program| Arc::new(Folder { path, program })))
    }

    /// `deciding` is all that the value depends on, and `kind` says which value it is.
    pub fn entry(&self, kind: &str, deciding: &impl Serialize) -> Entry {
        Entry(self.0.as_ref().and_then(|folder| {
            let key = postcard::to_stdvec(&(&folder.program, kind, deciding)).ok()?;
            let name = sha256_hex(key);
            Some(folder.path.join(&name[..1]).join(name))
        }))
    }

    /// No entry says whose source it was made of, so erasing one person's takes them all.
    pub fn clear(&self) -> Result<()> {
        let folder = self.0.as_ref().map(|folder| &folder.path);
        let shelves = folder
            .into_iter()
            .flat_map(|path| fs::read_dir(path).into_iter().flatten());
        // The shelves stay, since a worker may be writing in one.
        let entries = shelves
            .flatten()
            .flat_map(|shelf| fs::read_dir(shelf.path()).into_iter().flatten());
        entries
            .flatten()
            .try_for_each(|entry| files::remove(&entry.path()))
    }
}

impl Entry {
    pub fn load<T: DeserializeOwned>(&self) -> Option<T> {
        let path = self.0.as_ref()?;
        let bytes = files::read_at_most(path, ENTRY_BYTES).ok()?;
        let (value, sum) = bytes.split_last_chunk()?;
        if *sum != checksum(path, value) {
            return None;
        }
        mark_as_used(path);
        postcard::from_bytes(value).ok()
    }

    pub fn save(&self, value: &impl Serialize) {
        let Some(path) = &self.0 else { return };
        let Ok(mut bytes) = postcard::to_stdvec(value) else {
            return;
        };
        bytes.extend(checksum(path, &bytes));
        let shelf = path.parent().expect("it lies in a shelf");
        // If the cache was deleted meanwhile, this does not make it again, with other permissions.
        let _ = fs::create_dir(shelf);
        if bytes.len() as u64 <= ENTRY_BYTES && files::refresh(path, bytes).is_ok() {
            drop_the_least_used(shelf);
        }
    }
}

/// It covers the name too, so that an entry under another's name counts as damaged.
fn checksum(path: &Path, value: &[u8]) -> [u8; 4] {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(path.file_name().unwrap_or_default().as_encoded_bytes());
    hasher.update(value);
    hasher.finalize().to_le_bytes()
}

fn mark_as_used(path: &Path) {
    if let Ok(file) = File::options().write(true).open(path) {
        let _ = file.set_modified(SystemTime::now());
    }
}

fn drop_the_least_used(shelf: &Path) {
    let entries = fs::read_dir(shelf).into_iter().flatten().flatten();
    let stamped = entries.filter_map(|entry| Some((Stamp::of(&entry.path())?, entry.path())));
    let mut newest_first = Vec::from_iter(stamped);
    newest_first.sort_by_key(|(stamp, _)| Reverse(stamp.modified));
    let mut bytes = 0;
    for (stamp, path) in newest_first {
        bytes += stamp.bytes.next_multiple_of(BLOCK_BYTES);
        if bytes > SHELF_BYTES {
            let _ = fs::remove_file(path);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_bytes::ByteBuf;
    use std::time::Duration;

    fn path_of(entry: &Entry) -> &Path {
        entry.0.as_ref().unwrap()
    }

    #[test]
    fn a_value_comes_back_only_whole_and_under_its_own_key() {
        let home = tempfile::tempdir().unwrap();
        let cache = Cache::open(home.path().join("cache"));
        let entry = cache.entry("word", &1);
        entry.save(&"one");
        assert_eq!(entry.load(), Some("one".to_owned()));
        assert_eq!(cache.entry("word", &2).load::<String>(), None);
        assert_eq!(cache.entry("name", &1).load::<String>(), None);

        let other = cache.entry("word", &2);
        other.save(&"two");
        let whole = fs::read(path_of(&entry)).unwrap();
        let mut damaged = vec![fs::read(path_of(&other)).unwrap()];
        for at in 0..whole.len() {
            let mut changed = whole.clone();
            changed[at] ^= 1;
            damaged.extend([changed, whole[..at].to_vec()]);
        }
        for bytes in damaged {
            fs::write(path_of(&entry), bytes).unwrap();
            assert_eq!(entry.load::<String>(), None);
        }
    }

    #[test]
    fn a_full_shelf_drops_what_was_used_longest_ago() {
        let shelf = tempfile::tempdir().unwrap();
        let [first, second, third, huge] =
            ["a", "b", "c", "d"].map(|name| Entry(Some(shelf.path().join(name))));
        let value = ByteBuf::from(vec![0; SHELF_BYTES as usize * 2 / 5]);
        for (entry, seconds) in [(&first, 1), (&second, 2)] {
            entry.save(&value);
            let file = File::options().write(true).open(path_of(entry)).unwrap();
            let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(seconds);
            file.set_modified(long_ago).unwrap();
        }
        assert!(first.load::<ByteBuf>().is_some());
        third.save(&value);
        huge.save(&ByteBuf::from(vec![0; ENTRY_BYTES as usize]));
        let kept = [first, second, third, huge].map(|entry| path_of(&entry).exists());
        assert_eq!(kept, [true, false, true, false]);
    }

    #[test]
    #[cfg(unix)]
    fn a_folder_that_others_can_enter_is_not_used() {
        use std::os::unix::fs::PermissionsExt;
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("cache");
        assert!(Cache::open(folder.clone()).0.is_some());
        fs::set_permissions(&folder, fs::Permissions::from_mode(0o777)).unwrap();
        assert!(Cache::open(folder).0.is_none());
    }
}
