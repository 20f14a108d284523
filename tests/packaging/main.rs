//! Tests of what leaves the project: the C library and the UF2 files. `tests/packaging/run` runs them.

mod c_archive;
mod c_manual;
mod c_rust_target;
mod pico2;
