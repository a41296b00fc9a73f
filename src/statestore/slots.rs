//! The statestore copies a whole topic for each new reader, so one machine starts four at a time.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

use crate::base::progress::{Look, poll};
use crate::base::{Deadline, Error, Patience, Result, files};

const SLOTS: usize = 4;
const QUEUE_LIMIT: Duration = Duration::from_secs(300);

/// A turn to read. It ends when this is dropped, or with the process.
pub(super) struct Slot {
    _lock: File,
}

impl Slot {
    pub(super) fn take(patience: Patience) -> Result<Self> {
        let folder = std::env::temp_dir();
        poll(Deadline::after(patience.or(QUEUE_LIMIT)), Duration::from_millis(10), || {
            for number in 0..SLOTS {
                let path = folder.join(format!("ssctl-first-read-{number}.lock"));
                let file = open_shared(&path).map_err(|cause| Error::file("open", &path, cause))?;
                if files::try_lock(&file, &path)? {
                    return Ok(Look::Done(Self { _lock: file }));
                }
            }
            Ok(Look::Awaiting(format!("one of this machine's {SLOTS} other reads to finish")))
        })
    }
}

/// Every user of the machine locks the same files. They stay empty, and need only be readable.
fn open_shared(path: &Path) -> io::Result<File> {
    use std::os::unix::fs::PermissionsExt;
    match File::create_new(path) {
        Ok(file) => file.set_permissions(PermissionsExt::from_mode(0o444)).map(|()| file),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => File::open(path),
        Err(error) => Err(error),
    }
}
