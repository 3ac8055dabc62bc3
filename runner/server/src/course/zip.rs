//! Writes a zip into a scratch file, and reads one of our own.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use sweepbox_basics::{IoContext, Result};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

pub(super) struct Zip<'a>(ZipWriter<&'a File>);

/// Never a student's: only a worker opens those.
pub(super) struct Unzip {
    archive: ZipArchive<File>,
    /// For errors.
    path: PathBuf,
}

impl<'a> Zip<'a> {
    pub fn new(file: &'a File) -> Self {
        Self(ZipWriter::new(file))
    }

    fn start(&mut self, name: &str, is_large: bool) -> Result<()> {
        let options = SimpleFileOptions::default().large_file(is_large);
        self.0
            .start_file(name, options)
            .map_err(io::Error::from)
            .using_scratch_space()
    }

    pub fn add(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        self.start(name, false)?;
        self.0.write_all(contents).using_scratch_space()
    }

    pub fn add_file(&mut self, name: &str, path: &Path) -> Result<()> {
        self.add_open_file(name, &mut File::open(path).reading(path)?)
    }

    pub fn add_open_file(&mut self, name: &str, file: &mut File) -> Result<()> {
        let bytes = file.metadata().using_scratch_space()?.len();
        self.start(name, bytes > u64::from(u32::MAX / 2))?;
        io::copy(file, &mut self.0).using_scratch_space()?;
        Ok(())
    }

    /// Adds the files of `other` that are wanted, without unpacking them.
    pub fn add_from(&mut self, other: &mut Unzip, is_wanted: impl Fn(&str) -> bool) -> Result<()> {
        for (index, name) in other.names()?.iter().enumerate() {
            if is_wanted(name) {
                let file = other.archive.by_index_raw(index);
                let copied = file.and_then(|file| self.0.raw_copy_file(file));
                copied.map_err(io::Error::from).reading(&other.path)?;
            }
        }
        Ok(())
    }

    /// Leaves the file ready to be read from its start.
    pub fn finish(self) -> Result<()> {
        let file = self.0.finish().map_err(io::Error::from);
        file.and_then(|mut file| file.rewind())
            .using_scratch_space()
    }
}

impl Unzip {
    pub fn new(file: File, path: &Path) -> Result<Self> {
        Ok(Self {
            archive: ZipArchive::new(file)
                .map_err(io::Error::from)
                .reading(path)?,
            path: path.into(),
        })
    }

    /// In the order in which they were added.
    pub fn names(&self) -> Result<Vec<String>> {
        let names = self.archive.file_names().map(|name| Ok(name?.into_owned()));
        names.collect::<io::Result<_>>().reading(&self.path)
    }

    pub fn read(&mut self, name: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let file = self.archive.by_name(name).map_err(io::Error::from);
        file.and_then(|mut file| file.read_to_end(&mut bytes))
            .reading(&self.path)?;
        Ok(bytes)
    }

    /// Of a zip that lies in this one. It is unpacked into `scratch`.
    pub fn inner(&mut self, name: &str, mut scratch: File) -> Result<Self> {
        let file = self.archive.by_name(name).map_err(io::Error::from);
        file.and_then(|mut file| io::copy(&mut file, &mut scratch))
            .reading(&self.path)?;
        Self::new(scratch, &self.path)
    }
}
