# A project that can give its chip's flags in each of the places that CMake has for them.
cmake_minimum_required(VERSION 3.18)
project(chip C)

add_compile_options("SHELL:${DIRECTORY_FLAGS}")
add_subdirectory(../../../core/c raak)

add_library(app OBJECT ../../c/bingo.c)
target_compile_options(app PRIVATE "SHELL:${TARGET_FLAGS}" -ffreestanding -Wall -Wundef -Werror)
target_link_libraries(app PRIVATE raak::raak)
