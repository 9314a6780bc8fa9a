//! Keeps a process to its own folder, off the network and within its limits, where the system can do that.

#[cfg(target_os = "linux")]
mod calls;
#[cfg(target_os = "linux")]
mod linux;

#[cfg(target_os = "linux")]
pub use linux::{end_with_us, is_possible, prepare};

#[cfg(not(target_os = "linux"))]
pub const fn is_possible() -> bool {
    false
}

#[cfg(not(target_os = "linux"))]
pub fn prepare(_: &mut std::process::Command, launch: &super::launch::Launch) -> std::io::Result<()> {
    if launch.is_confined { Err(std::io::ErrorKind::Unsupported.into()) } else { Ok(()) }
}

#[cfg(not(target_os = "linux"))]
pub const fn end_with_us(_: u32) -> std::io::Result<impl Sized> {
    Ok(())
}
