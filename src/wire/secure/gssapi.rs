//! MIT Kerberos's GSS-API, loaded when it is first used, so that ssctl builds and runs without it.
//!
//! This is the only unsafe code. Each signature below is that of RFC 2744 or of MIT's
//! `gssapi_ext.h`; every pointer passed is to a live local, or is a handle that the library gave.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::path::Path;
use std::ptr::{self, null, null_mut};
use std::sync::OnceLock;

use libloading::Library;

type Handle = *mut c_void;
/// The library's own words for what went wrong.
pub(super) type Result<T> = std::result::Result<T, String>;

const CONTINUE_NEEDED: u32 = 1;
const ERROR_BITS: u32 = 0xffff_0000;
const MUTUAL_SEQUENCED_INTACT: u32 = 2 | 8 | 32;
const KERBEROS: &[u8] = b"\x2a\x86\x48\x86\xf7\x12\x01\x02\x02";
const SPNEGO: &[u8] = b"\x2b\x06\x01\x05\x05\x02";
const HOST_BASED_NAME: &[u8] = b"\x2a\x86\x48\x86\xf7\x12\x01\x02\x01\x04";
const PRINCIPAL_NAME: &[u8] = b"\x2a\x86\x48\x86\xf7\x12\x01\x02\x02\x01";

#[repr(C)]
struct Buffer(usize, *const u8);

#[repr(C)]
struct Oid(u32, *const u8);

#[repr(C)]
struct OidSet(usize, *const Oid);

#[repr(C)]
struct Store(u32, *const [*const c_char; 2]);

fn oid(bytes: &'static [u8]) -> Oid {
    Oid(bytes.len() as u32, bytes.as_ptr())
}

macro_rules! api {
    ($($name:ident($($argument:ty),*);)+) => {
        struct Api {
            $($name: unsafe extern "C" fn(*mut u32, $($argument),*) -> u32,)+
            _library: Library,
        }

        /// # Safety
        /// The library must be MIT's GSS-API.
        unsafe fn bind(library: Library) -> std::result::Result<Api, libloading::Error> {
            Ok(Api { $($name: *unsafe { library.get(stringify!($name).as_bytes()) }?,)+ _library: library })
        }
    };
}

api! {
    gss_import_name(*const Buffer, *const Oid, *mut Handle);
    gss_display_name(Handle, *mut Buffer, *mut *const Oid);
    gss_release_name(*mut Handle);
    gss_acquire_cred_from(Handle, u32, *const OidSet, c_int, *const Store, *mut Handle, *mut Handle, *mut u32);
    gss_inquire_cred(Handle, *mut Handle, *mut u32, *mut c_int, *mut Handle);
    gss_release_cred(*mut Handle);
    gss_init_sec_context(Handle, *mut Handle, Handle, *const Oid, u32, u32, Handle, *const Buffer, *mut Handle, *mut Buffer, *mut u32, *mut u32);
    gss_accept_sec_context(*mut Handle, Handle, *const Buffer, Handle, *mut Handle, *mut Handle, *mut Buffer, *mut u32, *mut u32, *mut Handle);
    gss_delete_sec_context(*mut Handle, *mut Buffer);
    gss_wrap(Handle, c_int, u32, *const Buffer, *mut c_int, *mut Buffer);
    gss_unwrap(Handle, *const Buffer, *mut Buffer, *mut c_int, *mut u32);
    gss_display_status(u32, c_int, *const Oid, *mut u32, *mut Buffer);
    gss_release_buffer(*mut Buffer);
}

fn api() -> Result<&'static Api> {
    static API: OnceLock<Result<Api>> = OnceLock::new();
    // SAFETY: that name belongs to MIT's library, whose initialisers have no preconditions.
    let load = || unsafe { Library::new("libgssapi_krb5.so.2").and_then(|library| bind(library)) };
    API.get_or_init(|| {
        load().map_err(|_| "MIT Kerberos (libgssapi_krb5.so.2) is not installed".into())
    })
    .as_ref()
    .map_err(Clone::clone)
}

/// Points the library at a configuration file, for which it has only this variable.
pub(super) fn use_configuration(path: &Path) {
    if std::env::var_os("KRB5_CONFIG").is_some_and(|set| set == path) {
        return;
    }
    // SAFETY: the first call is made while settings are resolved, before any thread that reads the
    // environment from C has been started.
    unsafe { std::env::set_var("KRB5_CONFIG", path) };
}

impl Api {
    /// Calls a function with its minor status and an output buffer. Returns the major status and
    /// the buffer's bytes.
    fn call(&self, function: impl FnOnce(*mut u32, *mut Buffer) -> u32) -> Result<(u32, Vec<u8>)> {
        let (mut minor, mut output) = (0, Buffer(0, null()));
        let major = function(&raw mut minor, &raw mut output);
        let bytes = self.take(output);
        if major & ERROR_BITS == 0 {
            return Ok((major, bytes));
        }
        let ((code, kind), mut text) =
            (if minor == 0 { (major, 1) } else { (minor, 2) }, Buffer(0, null()));
        // SAFETY: see the top of this file.
        unsafe { (self.gss_display_status)(&mut 0, code, kind, null(), &mut 0, &raw mut text) };
        Err(String::from_utf8_lossy(&self.take(text)).trim_end_matches('\0').into())
    }

    fn take(&self, mut buffer: Buffer) -> Vec<u8> {
        if buffer.1.is_null() {
            return Vec::new();
        }
        // SAFETY: the library filled the buffer with that many bytes, and it is released once.
        unsafe {
            let bytes = std::slice::from_raw_parts(buffer.1, buffer.0).to_vec();
            (self.gss_release_buffer)(&mut 0, &raw mut buffer);
            bytes
        }
    }
}

fn input(bytes: &[u8]) -> Buffer {
    Buffer(bytes.len(), bytes.as_ptr())
}

/// Declares an owned handle, which starts as null.
macro_rules! handle {
    ($name:ident, $release:ident $(, $extra:expr)?) => {
        #[derive(Debug)]
        pub(super) struct $name(Handle);

        // SAFETY: MIT's handles may move between threads, and it locks what is shared.
        unsafe impl Send for $name {}
        // SAFETY: as above; a context is only ever changed through `&mut`.
        unsafe impl Sync for $name {}

        impl Default for $name {
            fn default() -> Self {
                Self(null_mut())
            }
        }

        impl Drop for $name {
            fn drop(&mut self) {
                if let Some(api) = Some(self.0).filter(|handle| !handle.is_null()).and_then(|_| api().ok()) {
                    // SAFETY: the handle is this value's own, and is not used again.
                    unsafe { (api.$release)(&mut 0, &raw mut self.0 $(, $extra)?) };
                }
            }
        }
    };
}

handle!(Name, gss_release_name);
handle!(Credential, gss_release_cred);
handle!(Context, gss_delete_sec_context, null_mut());

impl Name {
    fn import(text: &str, kind: &'static [u8]) -> Result<Self> {
        let (api, mut name) = (api()?, Self::default());
        // SAFETY: see the top of this file.
        api.call(|minor, _| unsafe {
            (api.gss_import_name)(minor, &input(text.as_bytes()), &oid(kind), &raw mut name.0)
        })?;
        Ok(name)
    }

    pub(super) fn of_service(service: &str, host: &str) -> Result<Self> {
        Self::import(&format!("{service}@{host}"), HOST_BASED_NAME)
    }

    pub(super) fn of_principal(principal: &str) -> Result<Self> {
        Self::import(principal, PRINCIPAL_NAME)
    }

    pub(super) fn text(&self) -> Result<String> {
        let api = api()?;
        // SAFETY: see the top of this file.
        let (_, text) = api.call(|minor, output| unsafe {
            (api.gss_display_name)(minor, self.0, output, null_mut())
        })?;
        Ok(String::from_utf8_lossy(&text).into_owned())
    }
}

#[derive(Clone, Copy)]
pub(super) enum Usage {
    Initiate = 1,
    Accept = 2,
}

impl Credential {
    /// `places` are pairs such as `keytab` and a path; without any, the defaults are used.
    pub(super) fn acquire(name: &Name, usage: Usage, places: &[(&CStr, CString)]) -> Result<Self> {
        let (api, mut credential, mechanism) = (api()?, Self::default(), oid(KERBEROS));
        let places: Vec<_> =
            places.iter().map(|(key, value)| [key.as_ptr(), value.as_ptr()]).collect();
        let (store, mechanisms) =
            (Store(places.len() as u32, places.as_ptr()), OidSet(1, &raw const mechanism));
        let store = if places.is_empty() { null() } else { ptr::from_ref(&store) };
        // SAFETY: see the top of this file.
        api.call(|minor, _| unsafe {
            (api.gss_acquire_cred_from)(
                minor,
                name.0,
                u32::MAX,
                &mechanisms,
                usage as c_int,
                store,
                &raw mut credential.0,
                null_mut(),
                null_mut(),
            )
        })?;
        Ok(credential)
    }

    pub(super) fn name(&self) -> Result<String> {
        let (api, mut name) = (api()?, Name::default());
        // SAFETY: see the top of this file.
        api.call(|minor, _| unsafe {
            (api.gss_inquire_cred)(
                minor,
                self.0,
                &raw mut name.0,
                null_mut(),
                null_mut(),
                null_mut(),
            )
        })?;
        name.text()
    }
}

impl Context {
    /// The next token to send, and whether the context is now established.
    pub(super) fn initiate(
        &mut self,
        own: &Credential,
        target: &Name,
        is_spnego: bool,
        token: &[u8],
    ) -> Result<(Vec<u8>, bool)> {
        let (api, mechanism) = (api()?, oid(if is_spnego { SPNEGO } else { KERBEROS }));
        // SAFETY: see the top of this file.
        let (major, token) = api.call(|minor, output| unsafe {
            (api.gss_init_sec_context)(
                minor,
                own.0,
                &raw mut self.0,
                target.0,
                &mechanism,
                MUTUAL_SEQUENCED_INTACT,
                0,
                null_mut(),
                &input(token),
                null_mut(),
                output,
                null_mut(),
                null_mut(),
            )
        })?;
        Ok((token, major & CONTINUE_NEEDED == 0))
    }

    /// The next token to send and, once the context is established, who the caller is.
    pub(super) fn accept(
        &mut self,
        own: &Credential,
        token: &[u8],
    ) -> Result<(Vec<u8>, Option<String>)> {
        let (api, mut caller) = (api()?, Name::default());
        // SAFETY: see the top of this file.
        let (major, token) = api.call(|minor, output| unsafe {
            (api.gss_accept_sec_context)(
                minor,
                &raw mut self.0,
                own.0,
                &input(token),
                null_mut(),
                &raw mut caller.0,
                null_mut(),
                output,
                null_mut(),
                null_mut(),
                null_mut(),
            )
        })?;
        Ok((token, (major & CONTINUE_NEEDED == 0).then(|| caller.text()).transpose()?))
    }

    pub(super) fn sign(&mut self, message: &[u8]) -> Result<Vec<u8>> {
        let api = api()?;
        // SAFETY: see the top of this file.
        Ok(api
            .call(|minor, output| unsafe {
                (api.gss_wrap)(minor, self.0, 0, 0, &input(message), null_mut(), output)
            })?
            .1)
    }

    pub(super) fn verify(&mut self, signed: &[u8]) -> Result<Vec<u8>> {
        let api = api()?;
        // SAFETY: see the top of this file.
        Ok(api
            .call(|minor, output| unsafe {
                (api.gss_unwrap)(minor, self.0, &input(signed), output, null_mut(), null_mut())
            })?
            .1)
    }
}
