//! The two functions that JavaScript calls. Text goes each way through one buffer in the module's memory.

#![allow(unsafe_code, reason = "a function is exported by its name alone, and no other in the module has these names")]

use std::cell::RefCell;

use super::{Event, Message, Page};

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Makes the buffer `length` bytes long, keeping what it holds, and says where it is.
#[unsafe(no_mangle)]
extern "C" fn queens_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Puts the reply in place of the message in the buffer, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn queens_answer() -> usize {
    let message: Option<Message> = BUFFER.with_borrow(|buffer| serde_json::from_slice(buffer).ok());
    let reply = PAGE.with_borrow_mut(|page| {
        let message = message?;
        if let Event::Start { query, language } = &message.event {
            *page = Some(Page::open(query, language));
        }
        Some(page.as_mut()?.answer(message))
    });
    BUFFER.set(serde_json::to_vec(&reply).unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}
