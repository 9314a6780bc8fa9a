//! A file for what a process reads and writes for us, which is not in its folder.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::PathBuf;

use super::workspace::Workspace;

pub struct ScratchFile {
    pub file: File,
    /// By which the process can open it.
    pub path: PathBuf,
}

impl ScratchFile {
    /// In memory, where a full disk cannot cut it short. The process must be given the descriptor.
    #[cfg(target_os = "linux")]
    pub fn new(_: &Workspace, length: u64) -> io::Result<Self> {
        use std::os::fd::AsRawFd;

        let file = File::from(rustix::fs::memfd_create("queens", rustix::fs::MemfdFlags::CLOEXEC)?);
        file.set_len(length)?;
        Ok(Self { path: format!("/proc/self/fd/{}", file.as_raw_fd()).into(), file })
    }

    /// With its space taken now: a mapped file that finds the disk full would end the program.
    #[cfg(not(target_os = "linux"))]
    pub fn new(workspace: &Workspace, length: u64) -> io::Result<Self> {
        let (file, path) = tempfile::NamedTempFile::new_in(workspace.folder())?.keep()?;
        #[cfg(target_os = "macos")]
        if length > 0 {
            rustix::fs::fallocate(&file, rustix::fs::FallocateFlags::empty(), 0, length)?;
        }
        file.set_len(length)?;
        Ok(Self { file, path })
    }

    pub fn length(&self) -> io::Result<u64> {
        Ok(self.file.metadata()?.len())
    }

    /// From its start.
    pub fn reader(&self) -> io::Result<&File> {
        (&self.file).rewind()?;
        Ok(&self.file)
    }

    pub fn bytes(&self, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.reader()?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
