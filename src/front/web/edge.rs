//! The functions that JavaScript calls, and the one that it provides. Text goes each way through one buffer in the module's memory.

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
        if let PageEvent::Start { query, language, saved, lessons } = &request.event {
            *tab = Some(Tab::open(query, language, saved.as_deref(), lessons.clone()));
        }
        Some(tab.as_mut()?.answer(request))
    });
    write(serde_json::to_vec(&response).ok())
}

/// Puts in the buffer all that a reload has to put back, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn queens_save() -> usize {
    write(TAB.with_borrow(|tab| serde_json::to_vec(&tab.as_ref()?.saved()?).ok()))
}

/// Runs a job, puts in the buffer what it has found, and returns its length.
#[unsafe(no_mangle)]
extern "C" fn queens_work(job: u32) -> usize {
    write(TAB.with_borrow(|tab| tab.as_ref()?.workers.work(job, report_progress)).map(String::into_bytes))
}

fn write(bytes: Option<Vec<u8>>) -> usize {
    BUFFER.set(bytes.unwrap_or_default());
    BUFFER.with_borrow(Vec::len)
}

fn report_progress(share: f64) {
    #[cfg(target_family = "wasm")]
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn progress(share: f64);
    }
    // The module is checked on other systems too, where there is no script to provide it.
    #[cfg(not(target_family = "wasm"))]
    let progress = |_: f64| {};
    progress(share);
}
