# Defines the library target raak::raak. It holds the same code as the archive that the script
# `build` makes, but it needs no shell.
cmake_minimum_required(VERSION 3.18)
project(raak LANGUAGES C)

option(RAAK_STRICT "Build raak's strict parsers in place of the lenient ones" OFF)

include(cmake/rust_target.cmake)
raak_choose_rust_target(rust_target)
find_program(RAAK_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED NO_CMAKE_FIND_ROOT_PATH)

get_filename_component(root ../.. ABSOLUTE)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/core/src/*.rs" src/*.rs)
set(manifests "${root}/Cargo.toml" "${root}/Cargo.lock" "${root}/core/Cargo.toml" Cargo.toml)
set(script "${CMAKE_CURRENT_SOURCE_DIR}/cmake/build_object.cmake")
set(object "${CMAKE_CURRENT_BINARY_DIR}/raak${CMAKE_C_OUTPUT_EXTENSION}")

add_custom_command(
  OUTPUT "${object}"
  DEPENDS ${sources} ${manifests} "${script}"
  COMMAND "${CMAKE_COMMAND}" "-DCARGO=${RAAK_CARGO}" "-DMANIFEST=${root}/Cargo.toml"
          "-DRUST_TARGET=${rust_target}" "-DSTRICT=${RAAK_STRICT}" "-DOBJECT=${object}" -P "${script}"
  VERBATIM)
if(rust_target MATCHES "-none")
  # Rust's object has this note, and the objects of bare-metal C do not. GNU ld warns of such a mix.
  add_custom_command(OUTPUT "${object}" APPEND
    COMMAND "${CMAKE_OBJCOPY}" --remove-section .note.GNU-stack "${object}")
endif()

add_library(raak STATIC "${object}")
set_target_properties(raak PROPERTIES LINKER_LANGUAGE C)
target_include_directories(raak INTERFACE include)
if(rust_target)
  # raak.h checks the target, because only the compiler sees all of a project's flags.
  raak_target_definitions("${rust_target}" definitions)
  target_compile_definitions(raak INTERFACE ${definitions})
endif()
add_library(raak::raak ALIAS raak)
