//! The two functions that JavaScript calls. Text goes each way through one buffer in the module's memory.

#![allow(unsafe_code, reason = "a function is exported by its name alone, and no other in the module has these names")]

use std::cell::RefCell;

use super::Tab;
use super::messages::{PageEvent, Request};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static TAB: RefCell<Option<Tab>> = const { RefCell::new(None) };
}

/// Makes the buffer `length` bytes long, keeping what it holds, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn queens_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Puts the response in place of the request in the buffer, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn queens_answer() -> usize {
    let request: Option<Request> = BUFFER.with_borrow(|buffer| serde_json::from_slice(buffer).ok());
    let response = TAB.with_borrow_mut(|tab| {
        let request = request?;
        if let PageEvent::Start { query, language, snapshot, lessons } = &request.event {
            *tab = Some(Tab::open(query, language, snapshot.clone(), lessons.clone()));
        }
        Some(tab.as_mut()?.answer(request))
    });
    BUFFER.set(serde_json::to_vec(&response).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
