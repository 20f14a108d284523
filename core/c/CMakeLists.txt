# Gives the target raak::raak: the archive that the script `build` makes, but without a shell.
cmake_minimum_required(VERSION 3.18)
project(raak LANGUAGES C)

option(RAAK_STRICT "Build raak's strict parsers in place of the lenient ones" OFF)
if(CMAKE_CROSSCOMPILING AND NOT RAAK_RUST_TARGET)
  message(FATAL_ERROR "A cross build must set RAAK_RUST_TARGET before it adds raak, such as "
                      "thumbv6m-none-eabi for a Cortex-M0. raak's docs/c.md has a table.")
endif()
find_program(RAAK_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)

get_filename_component(root ../.. ABSOLUTE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/core/src/*.rs" src/*.rs)
set(manifests "${root}/Cargo.toml" "${root}/Cargo.lock" "${root}/core/Cargo.toml" Cargo.toml)
set(object "${CMAKE_CURRENT_BINARY_DIR}/raak${CMAKE_C_OUTPUT_EXTENSION}")

# The profile is the same for every build type: only optimised is raak one object, without panics.
set(options --locked --manifest-path "${root}/Cargo.toml" -p raak-c --profile firmware --target-dir cargo)
if(RAAK_STRICT)
  list(APPEND options --features strict)
endif()
if(RAAK_RUST_TARGET)
  list(APPEND options --target "${RAAK_RUST_TARGET}")
endif()

add_custom_command(
  OUTPUT "${object}"
  DEPENDS ${sources} ${manifests}
  # Cargo does not know of the object, and would skip a build that it has done before.
  COMMAND "${CMAKE_COMMAND}" -E rm -rf cargo
  # Make names its job server in MAKEFLAGS but does not share it, which Cargo would warn of.
  COMMAND "${CMAKE_COMMAND}" -E env --unset=MAKEFLAGS "${RAAK_CARGO}" rustc ${options} -- "--emit=obj=${object}"
  VERBATIM)
if(RAAK_RUST_TARGET MATCHES "-none")
  # If one object has this note, GNU ld warns of those that lack it, as bare-metal C does.
  add_custom_command(OUTPUT "${object}" APPEND
    COMMAND "${CMAKE_OBJCOPY}" --remove-section .note.GNU-stack "${object}")
endif()

add_library(raak STATIC "${object}")
set_target_properties(raak PROPERTIES LINKER_LANGUAGE C)
target_include_directories(raak INTERFACE include)
add_library(raak::raak ALIAS raak)
