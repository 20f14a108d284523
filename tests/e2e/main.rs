//! The built commands, and the release images in their emulators.

mod answers;
mod board_script;
mod boards;
mod c;
mod errors;
mod files;
mod footprint;
mod hints;
mod long_lines;
mod manual;
mod play;
mod port;
mod recipe;
mod replies;
mod scripts;
mod streaming;
mod strict;
mod tiny;
mod typing;
mod usb;
