//! Watches what a process and its children use: time, memory, files and processes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::marking::program::{FILES_LIMIT_MIB, Limit, MEMORY_LIMIT_MIB, MOST_PROCESSES};

const LONGEST_GAP: Duration = Duration::from_millis(40);
/// A program that uses no processor time for so long is asleep. On a busy machine it would have had some.
const NAP: Duration = Duration::from_millis(500);
/// By the clock, a program may take so many times its limit, however little of the processor it has had.
const BACKSTOP: u32 = 30;
/// What even an empty file takes of a disk.
const BLOCK: u64 = 4096;

/// What a group of processes is using.
#[derive(Default)]
struct Usage {
    processor_time: Duration,
    memory: u64,
    processes: usize,
    /// The bytes in the files that they have deleted and still hold open.
    deleted: u64,
}

pub struct UsageMeter<'a> {
    group: u32,
    folder: PathBuf,
    /// The files with no name that we gave it.
    ours: Vec<&'a File>,
    time_limit: Duration,
    began: Instant,
    last_look: Instant,
    processor_time: Duration,
    last_busy: Instant,
    slept: Duration,
}

impl<'a> UsageMeter<'a> {
    pub fn new(group: u32, folder: PathBuf, ours: Vec<&'a File>, time_limit: Duration) -> Self {
        let now = Instant::now();
        let zero = Duration::ZERO;
        Self {
            group,
            folder,
            ours,
            time_limit,
            began: now,
            last_look: now,
            processor_time: zero,
            last_busy: now,
            slept: zero,
        }
    }

    /// The limit that has been passed, if it is time to look again.
    pub fn exceeded(&mut self) -> Option<Limit> {
        if self.last_look.elapsed() < LONGEST_GAP.min(self.time_limit / 2) {
            return None;
        }
        self.last_look = Instant::now();
        // Where the system does not tell, the clock is all there is.
        let usage =
            usage(self.group, &self.ours).unwrap_or(Usage { processor_time: self.began.elapsed(), ..Usage::default() });
        if usage.processor_time > self.processor_time {
            self.processor_time = usage.processor_time;
            self.last_busy = Instant::now();
        } else if self.last_busy.elapsed() >= NAP {
            self.slept += self.last_busy.elapsed();
            self.last_busy = Instant::now();
        }
        if usage.memory > MEMORY_LIMIT_MIB << 20 {
            Some(Limit::Memory)
        } else if usage.processes > MOST_PROCESSES {
            Some(Limit::Processes)
        } else if size_of(&self.folder) + usage.deleted >= FILES_LIMIT_MIB << 20 {
            Some(Limit::Files)
        } else if self.processor_time + self.slept >= self.time_limit
            || self.began.elapsed() >= self.time_limit * BACKSTOP
        {
            Some(Limit::Time(self.time_limit))
        } else {
            None
        }
    }

    pub fn has_filled_its_folder(&self) -> bool {
        size_of(&self.folder) >= FILES_LIMIT_MIB << 20
    }
}

fn size_of(folder: &Path) -> u64 {
    let mut size = 0;
    let mut waiting = vec![folder.to_owned()];
    while let Some(folder) = waiting.pop() {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let Ok(metadata) = entry.metadata() else { continue };
            size += metadata.len().max(BLOCK);
            if metadata.is_dir() {
                waiting.push(entry.path());
            }
        }
    }
    size
}

#[cfg(not(target_os = "linux"))]
const fn usage(_: u32, _: &[&File]) -> Option<Usage> {
    None
}

#[cfg(target_os = "linux")]
fn usage(group: u32, ours: &[&File]) -> Option<Usage> {
    use std::os::unix::fs::MetadataExt;

    // The fields of `/proc/PID/stat`, counted from the one after the name.
    const GROUP: usize = 2;
    const TIMES: std::ops::Range<usize> = 11..15;
    const PAGES: usize = 21;

    let mut usage = Usage::default();
    let mut ticks = 0;
    let identity = |file: &fs::Metadata| (file.dev(), file.ino());
    let mut counted: Vec<(u64, u64)> = ours.iter().filter_map(|file| Some(identity(&file.metadata().ok()?))).collect();
    for entry in fs::read_dir("/proc").ok()?.flatten() {
        if !entry.file_name().as_encoded_bytes().iter().all(u8::is_ascii_digit) {
            continue;
        }
        let stat = fs::read(entry.path().join("stat")).unwrap_or_default();
        let stat = String::from_utf8_lossy(&stat);
        let Some((_, fields)) = stat.rsplit_once(") ") else { continue };
        let fields: Vec<u64> = fields.split(' ').map(|field| field.parse().unwrap_or(0)).collect();
        if fields.len() > PAGES && fields[GROUP] == u64::from(group) {
            ticks += fields[TIMES].iter().sum::<u64>();
            usage.memory += fields[PAGES] * rustix::param::page_size() as u64;
            usage.processes += 1;
            let open = fs::read_dir(entry.path().join("fd")).into_iter().flatten().flatten();
            for file in open.filter_map(|link| fs::metadata(link.path()).ok()) {
                if file.is_file() && file.nlink() == 0 && !counted.contains(&identity(&file)) {
                    counted.push(identity(&file));
                    usage.deleted += file.len();
                }
            }
        }
    }
    usage.processor_time = Duration::from_secs(ticks) / rustix::param::clock_ticks_per_second() as u32;
    Some(usage)
}
