# The test program as firmware for QEMU's mps2-an386, linked in several ways.
cmake_minimum_required(VERSION 3.18)
project(m4 C)

add_subdirectory(../../../core/c raak)

add_library(objects OBJECT ../interface.c start.c)
target_compile_options(objects PRIVATE -std=c99 -Wall -Wextra -pedantic -Werror -mno-unaligned-access)
target_link_libraries(objects PRIVATE raak::raak)

function(add_firmware name)
  add_executable(${name} $<TARGET_OBJECTS:objects>)
  target_link_libraries(${name} PRIVATE ${ARGN} m)
  target_link_options(${name} PRIVATE -Wl,--fatal-warnings,--gc-sections,--cref,-Map=${name}.map
                                      -Wl,--section-start=.vectors=0,--undefined=vectors)
endfunction()

add_firmware(program raak::raak)
# An archive as Rust makes it needs this option to link without a warning.
add_firmware(on_cargo_archive "${CARGO_ARCHIVE}" -Wl,-z,noexecstack)
add_firmware(with_neighbour raak::raak "${NEIGHBOUR}" -Wl,-z,noexecstack,--require-defined=neighbour)

add_library(trap OBJECT trap.c)
target_link_options(trap INTERFACE -Wl,--wrap=memcpy)
add_firmware(trapping trap raak::raak)
add_firmware(trapping_on_script_archive trap "${SCRIPT_ARCHIVE}")
add_firmware(trapping_on_cargo_archive trap "${CARGO_ARCHIVE}" -Wl,-z,noexecstack)
