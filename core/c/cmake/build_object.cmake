# Compiles raak into the one object file OBJECT, by way of a folder `cargo` in the current folder.
# CMakeLists.txt runs this script during the build, and also sets CARGO, MANIFEST, RUST_TARGET and STRICT.
cmake_minimum_required(VERSION 3.18)

# Every build type gets the optimised profile. Without optimisation, raak would be many objects
# and would link Rust's panic code.
set(options --locked --manifest-path "${MANIFEST}" -p raak-c --profile firmware --target-dir cargo)
if(STRICT)
  list(APPEND options --features strict)
endif()
if(RUST_TARGET)
  list(APPEND options --target "${RUST_TARGET}")
endif()

if(RUST_TARGET MATCHES "-none-eabi")
  # Firmware may set an ARM chip to trap unaligned accesses. RUSTFLAGS forbids them in every crate, unless
  # CARGO_ENCODED_RUSTFLAGS overrules it. -Awarnings hides rustc's warning that the feature is unstable.
  set(ENV{RUSTFLAGS} "$ENV{RUSTFLAGS} -Ctarget-feature=+strict-align -Awarnings")
  unset(ENV{CARGO_ENCODED_RUSTFLAGS})
endif()

# Make names its job server in MAKEFLAGS but does not share it, and Cargo would warn of that.
unset(ENV{MAKEFLAGS})
# A user's Cargo configuration could send intermediate files, such as the object, to another folder.
set(ENV{CARGO_BUILD_BUILD_DIR} cargo)

# rustc splits the value of --emit at every comma, so a path is not safe there. Instead, rustc picks
# the object's name, and the folder starts empty so that the search finds only the new object.
file(REMOVE_RECURSE cargo)
execute_process(COMMAND "${CARGO}" rustc ${options} -- --emit=obj RESULT_VARIABLE status)
if(NOT status EQUAL 0)
  message(FATAL_ERROR "Cargo could not build raak.")
endif()
file(GLOB_RECURSE emitted cargo/raak_c-*.o)
file(RENAME "${emitted}" "${OBJECT}")
