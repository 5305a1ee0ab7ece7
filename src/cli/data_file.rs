//! A file that the tool writes, and never harms.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub struct DataFile {
    path: PathBuf,
}

impl DataFile {
    /// Makes sure that the file can be written, before any work goes into it.
    ///
    /// If it has content, `read` must know that as a `kind` of file, and what it gives is returned.
    pub fn open<T>(
        path: &Path,
        kind: &str,
        read: impl FnOnce(&[u8]) -> Option<T>,
    ) -> Result<(Self, Option<T>)> {
        let name = path.display();
        let cannot_write = || format!("cannot write {name}");
        let (path, bytes) = match fs::canonicalize(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => (path.into(), Vec::new()),
            found => {
                let found = found.with_context(cannot_write)?;
                ensure!(found.is_file(), "{name} is not a file");
                File::options().append(true).open(&found).with_context(cannot_write)?;
                let bytes = fs::read(&found).with_context(|| format!("cannot read {name}"))?;
                (found, bytes)
            }
        };
        let is_other = || format!("{name} is not a {kind}, and is left as it is");
        let content =
            (!bytes.is_empty()).then(|| read(&bytes).with_context(is_other)).transpose()?;
        let file = Self { path };
        file.with_draft(&[], |draft| fs::remove_file(draft))?;
        Ok((file, content))
    }

    /// Replaces the file whole, so that an interruption leaves the last version.
    pub fn save(&self, bytes: &[u8]) -> Result<()> {
        self.with_draft(bytes, |draft| fs::rename(draft, &self.path))
    }

    /// Adds a line at the end, whole or not at all. Other processes may be adding theirs.
    pub fn append_line(&self, line: &str) -> Result<()> {
        let append = || {
            let mut file = File::options().read(true).append(true).create(true).open(&self.path)?;
            // Where the file system has no locks, a write in append mode still overwrites nothing.
            let _ = file.lock();
            let (length, mut last) = (file.metadata()?.len(), *b"\n");
            if length > 0 {
                file.seek(SeekFrom::End(-1))?;
                file.read_exact(&mut last)?;
            }
            let start = if last == *b"\n" { "" } else { "\n" };
            file.write_all(format!("{start}{line}\n").as_bytes())
                .inspect_err(|_| _ = file.set_len(length))
        };
        append().with_context(|| format!("cannot write {}", self.path.display()))
    }

    /// Writes a new file beside this one, for `finish` to take away.
    fn with_draft(&self, bytes: &[u8], finish: impl FnOnce(&Path) -> io::Result<()>) -> Result<()> {
        let mut draft = self.path.clone().into_os_string();
        draft.push(format!(".{}.partial", std::process::id()));
        let written = File::create_new(&draft).and_then(|mut file| {
            let written = file.write_all(bytes);
            drop(file);
            written
                .and_then(|()| finish(draft.as_ref()))
                .inspect_err(|_| _ = fs::remove_file(&draft))
        });
        written.with_context(|| format!("cannot write {}", self.path.display()))
    }
}
