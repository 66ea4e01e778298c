//! The open hosts. A handle is a number that is never used again, so a stale one is only an error.

use crate::host::Host;
use crate::status::{Failure, Outcome, report};
use crate::{CURBCUT_ERROR_HANDLE, CURBCUT_ERROR_INTERNAL, Curbcut, CurbcutStatus};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

struct Handles {
    last: Curbcut,
    open: Vec<(Curbcut, Arc<Mutex<Host>>)>,
}

fn handles() -> MutexGuard<'static, Handles> {
    static HANDLES: Mutex<Handles> = Mutex::new(Handles { last: 0, open: Vec::new() });
    HANDLES.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Handles {
    fn place_of(&self, handle: Curbcut) -> Outcome<usize> {
        self.open.iter().position(|(each, _)| *each == handle).ok_or_else(|| {
            let message = format!("the handle {handle} is not open; get one from curbcut_open");
            Failure(CURBCUT_ERROR_HANDLE, message)
        })
    }
}

pub(crate) fn open(host: Host) -> Curbcut {
    let mut handles = handles();
    handles.last += 1;
    let handle = handles.last;
    handles.open.push((handle, Arc::new(Mutex::new(host))));
    handle
}

pub(crate) fn close(handle: Curbcut) -> Outcome {
    let mut handles = handles();
    let place = handles.place_of(handle)?;
    handles.open.remove(place);
    // So that a leak checker finds nothing at all after the last one.
    handles.open.shrink_to_fit();
    Ok(())
}

/// Runs a call from C on a handle's host. A panic poisons that host's lock, and no other.
pub(crate) fn with(handle: Curbcut, call: impl FnOnce(&mut Host) -> Outcome) -> CurbcutStatus {
    report(|| {
        let host = {
            let handles = handles();
            Arc::clone(&handles.open[handles.place_of(handle)?].1)
        };
        let mut host = host.lock().map_err(|_| {
            let message = "an earlier call met a bug in Curbcut; close this handle";
            Failure(CURBCUT_ERROR_INTERNAL, message.into())
        })?;
        call(&mut host)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::CURBCUT_OK;
    use crate::status::last_message;
    use curbcut::{About, Catalogue};

    #[test]
    fn a_panic_is_an_error_that_spoils_only_its_own_handle() {
        let host = || Host::new(About::new("a", "A"), Catalogue::default(), Default::default(), "");
        let (spoilt, other) = (open(host()), open(host()));

        assert_eq!(with(spoilt, |_| panic!("out of step")), CURBCUT_ERROR_INTERNAL);
        assert_eq!(last_message(), "Curbcut has a bug: out of step");
        assert_eq!(with(spoilt, |_| Ok(())), CURBCUT_ERROR_INTERNAL);
        assert_eq!(with(other, |_| Ok(())), CURBCUT_OK);
        assert_eq!(close(spoilt), Ok(()));
    }
}
