//! The page that `web/build` makes. `QUEENS_BROWSER=firefox` or `webkit` moves the tests that can be moved there.

#![cfg(unix)]

mod browser;
mod history;
mod lessons;
mod opening;
mod phone;
mod reload;
mod waiting;

const QUEENS: &str = "document.querySelectorAll('#figure use[*|href=\"#queen\"]').length";
