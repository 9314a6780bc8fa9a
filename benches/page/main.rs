//! How soon the page shows its first board, and answers a key, in headless Chromium.
//!
//! `web/build && cargo bench --bench page`

#[cfg(unix)]
#[path = "../../tests/page/browser/mod.rs"]
mod browser;
#[cfg(unix)]
mod timing;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    #[cfg(unix)]
    if std::env::args().any(|arg| arg == "--bench") {
        timing::run();
    }
}
