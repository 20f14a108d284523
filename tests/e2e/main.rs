//! The built commands, and the release images in their emulators.

mod answers;
mod boards;
mod c;
mod c_archive;
mod errors;
mod files;
mod footprint;
mod manual;
mod pico2;
mod play;
mod port;
mod replies;
mod scripts;
mod streaming;
mod strict;
mod tiny;
mod typing;
mod usb;
mod verdict;
