# The test program under the sanitizers, with raak through FetchContent.
cmake_minimum_required(VERSION 3.18)
project(host C)

include(FetchContent)
FetchContent_Declare(raak SOURCE_DIR "${CMAKE_SOURCE_DIR}/../../.." SOURCE_SUBDIR core/c)
FetchContent_MakeAvailable(raak)

set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
add_compile_options(-std=c99 -Wall -Wextra -pedantic -Werror ${sanitizers})
add_link_options(-Wl,--fatal-warnings ${sanitizers})

add_executable(program ../interface.c)
target_link_libraries(program PRIVATE raak::raak m)

add_executable(on_cargo_archive ../interface.c)
target_include_directories(on_cargo_archive PRIVATE "${raak_SOURCE_DIR}/core/c/include")
target_link_libraries(on_cargo_archive PRIVATE "${CARGO_ARCHIVE}" m)
