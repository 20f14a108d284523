//! What other builds and boot ROMs take from us. `tests/packaging/run` runs these.

mod c_archive;
mod pico2;
