//! Writes a zip into a scratch file.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use sweepbox_basics::{IoContext, Result};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub(super) struct Zip<'a>(ZipWriter<&'a File>);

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
        let mut file = File::open(path).reading(path)?;
        self.start(
            name,
            file.metadata().reading(path)?.len() > u64::from(u32::MAX / 2),
        )?;
        std::io::copy(&mut file, &mut self.0).using_scratch_space()?;
        Ok(())
    }

    /// Leaves the file ready to be read from its start.
    pub fn finish(self) -> Result<()> {
        let file = self.0.finish().map_err(io::Error::from);
        file.and_then(|mut file| file.rewind())
            .using_scratch_space()
    }
}
