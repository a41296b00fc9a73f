//! Private files, and locks that end with their process.

use std::fs::{DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use super::{Error, Result};

const MAX_TYPED: u64 = 1 << 20;

/// Opens a file that was named on the command line, where `-` is standard input.
pub fn open_input(path: &Path) -> Result<Box<dyn BufRead>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin().lock()));
    }
    Ok(Box::new(BufReader::new(
        File::open(path).map_err(|cause| Error::file("read", path, cause))?,
    )))
}

/// Reads a file that a person wrote, without the byte-order mark that some editors add.
pub fn read_typed(path: &Path) -> Result<String> {
    let file = File::open(path).map_err(|cause| Error::file("read", path, cause))?;
    read_typed_from(file, path)
}

/// The same for an open stream; `path` is what to call it.
pub fn read_typed_from(input: impl Read, path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    input
        .take(MAX_TYPED + 1)
        .read_to_end(&mut bytes)
        .map_err(|cause| Error::file("read", path, cause))?;
    if bytes.len() as u64 > MAX_TYPED {
        return Err(Error::file("read", path, "it is over the limit of 1MiB"));
    }
    let text = String::from_utf8(bytes).ok().filter(|text| !text.contains('\0'));
    let text = text.ok_or_else(|| {
        Error::file("read", path, "it is not UTF-8 text").hint("save it in the UTF-8 encoding")
    })?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    Ok(folder)
}

/// Opens a file that only its owner can read, to read and to append, making it if need be.
pub fn open_private(path: &Path) -> Result<File> {
    let open = || {
        let folder = make_parent(path)?;
        let is_new = !path.exists();
        let file =
            OpenOptions::new().read(true).append(true).create(true).mode(0o600).open(path)?;
        if is_new {
            File::open(folder)?.sync_all()?;
        }
        io::Result::Ok(file)
    };
    open().map_err(|cause| Error::file("open", path, cause))
}

/// Replaces a file's contents, so that a reader or a crash sees the old or the new, never a part.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || {
        // Through a symbolic link, as people who keep their settings in a repository expect.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let mut draft = tempfile::NamedTempFile::new_in(make_parent(&path)?)?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&path)?;
        io::Result::Ok(())
    };
    write().map_err(|cause| Error::file("write", path, cause))
}

/// Writes a file that anyone may read, with the folders above it.
pub fn install(path: &Path, contents: &[u8]) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    folder
        .and_then(|()| std::fs::write(path, contents))
        .map_err(|cause| Error::file("write", path, cause))
}

/// Moves a file, so that the new name outlasts a power cut.
pub fn rename(from: &Path, to: &Path) -> Result<()> {
    let rename = || {
        let folder = make_parent(to)?;
        std::fs::rename(from, to)?;
        File::open(folder)?.sync_all()
    };
    rename().map_err(|cause| Error::file("write", to, cause))
}

/// Takes the file's lock until the file is closed; false if another holder has it.
pub fn try_lock(file: &File, path: &Path) -> Result<bool> {
    match file.try_lock() {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(cause)) => Err(Error::file("lock", path, cause)),
    }
}

/// Takes a lock that all of this machine's users share, until the file is closed.
pub fn try_machine_lock(name: &str) -> Result<Option<File>> {
    let path = std::env::temp_dir().join(format!("ssctl-{name}.lock"));
    // The file stays empty, and needs only to be readable.
    let opened = match File::create_new(&path) {
        Ok(file) => file.set_permissions(PermissionsExt::from_mode(0o444)).map(|()| file),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => File::open(&path),
        Err(error) => Err(error),
    };
    let file = opened.map_err(|cause| Error::file("open", &path, cause))?;
    Ok(try_lock(&file, &path)?.then_some(file))
}
