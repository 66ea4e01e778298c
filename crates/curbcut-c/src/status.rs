//! How a call turned out.

use std::cell::RefCell;
use std::ffi::{CString, c_char};
use std::panic::{self, AssertUnwindSafe};

/// `CURBCUT_OK`, or one of the errors. A later version may add others.
pub type CurbcutStatus = i32;

/// The call worked.
pub const CURBCUT_OK: CurbcutStatus = 0;
/// A pointer is null, text is not UTF-8, or a number is out of its range.
pub const CURBCUT_ERROR_ARGUMENT: CurbcutStatus = 1;
/// The handle was never opened, or has been closed.
pub const CURBCUT_ERROR_HANDLE: CurbcutStatus = 2;
/// A screen, a reply, a map or other data has a mistake in it, or is past a limit.
pub const CURBCUT_ERROR_DATA: CurbcutStatus = 3;
/// Another call has to come first.
pub const CURBCUT_ERROR_ORDER: CurbcutStatus = 4;
/// A bug in Curbcut. The handle can now only be closed.
pub const CURBCUT_ERROR_INTERNAL: CurbcutStatus = 5;

#[derive(Debug, PartialEq)]
pub(crate) struct Failure(pub CurbcutStatus, pub String);

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

impl Failure {
    pub fn argument(message: impl Into<String>) -> Self {
        Self(CURBCUT_ERROR_ARGUMENT, message.into())
    }

    /// A mistake in the data that is called `subject`.
    pub fn data(subject: &str, cause: impl std::fmt::Display) -> Self {
        Self(CURBCUT_ERROR_DATA, format!("{subject}: {cause}"))
    }

    pub fn order(message: impl Into<String>) -> Self {
        Self(CURBCUT_ERROR_ORDER, message.into())
    }
}

thread_local!(static LAST_ERROR: RefCell<CString> = RefCell::default());

/// Runs a call from C. Its failure, or its panic, becomes a status and this thread's message.
pub(crate) fn report(call: impl FnOnce() -> Outcome) -> CurbcutStatus {
    let outcome = panic::catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|payload| {
        let cause = payload.downcast_ref::<String>().map(String::as_str);
        let cause = cause.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        Err(Failure(CURBCUT_ERROR_INTERNAL, format!("Curbcut has a bug: {cause}")))
    });
    let Err(Failure(status, message)) = outcome else { return CURBCUT_OK };
    // The slot is gone for a call from an exit handler or a static destructor.
    let _ = LAST_ERROR.try_with(|last| last.replace(c_text(&message)));
    status
}

pub(crate) fn last_error() -> *const c_char {
    LAST_ERROR.try_with(|last| last.borrow().as_ptr()).unwrap_or(c"".as_ptr())
}

/// JSON can hold a zero character, which would end the text early.
pub(crate) fn c_text(text: &str) -> CString {
    CString::new(text.replace('\0', "\u{fffd}")).unwrap_or_default()
}

#[cfg(test)]
pub(crate) fn last_message() -> String {
    LAST_ERROR.with_borrow(|last| last.to_string_lossy().into())
}
