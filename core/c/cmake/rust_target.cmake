# Chooses the Rust target that raak is built for. Only raak.h knows which chips can run a target.

# Sets `result` to RAAK_RUST_TARGET, or else to the target that fits CMAKE_C_FLAGS. For the host it
# is empty. The result is never cached, so that it follows a change of the flags.
function(raak_choose_rust_target result)
  set(target "${RAAK_RUST_TARGET}")
  # Without -mcpu or -march, the compiler describes its default chip, which may not be the project's.
  if(NOT target AND CMAKE_C_FLAGS MATCHES "(^| )-m(cpu|arch)=" AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    raak_derive_rust_target(target)
  endif()

  if(target)
    message(STATUS "Rust target of raak: ${target}")
  elseif(CMAKE_CROSSCOMPILING)
    message(FATAL_ERROR "A cross build must set RAAK_RUST_TARGET before it adds raak, such as "
                        "thumbv6m-none-eabi for a Cortex-M0, unless CMAKE_C_FLAGS names a chip "
                        "from the table in raak's docs/c.md. CMAKE_C_FLAGS is '${CMAKE_C_FLAGS}'.")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Sets `result` to the newest target in the table of docs/c.md that raak.h accepts, if any.
function(raak_derive_rust_target result)
  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()

  foreach(target thumbv8m.main-none-eabihf thumbv7em-none-eabihf
                 thumbv8m.main-none-eabi thumbv7em-none-eabi thumbv7m-none-eabi thumbv6m-none-eabi
                 riscv32imac-unknown-none-elf riscv32imc-unknown-none-elf)
    raak_target_definitions(${target} definitions)
    # A project may name the folder of the standard headers later. -M -MG lets the preprocessor run without
    # those headers, provided that it has at least one folder to search.
    execute_process(COMMAND "${CMAKE_C_COMPILER}" ${flags} ${definitions} -w -M -MG -I.
                            "${CMAKE_CURRENT_SOURCE_DIR}/include/raak.h"
                    RESULT_VARIABLE status OUTPUT_QUIET ERROR_QUIET)
    if(status EQUAL 0)
      set(${result} ${target} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Sets `result` to the options that name `target` to raak.h. For thumbv8m.main-none-eabi, they are
# -DRAAK_TARGET_THUMBV8M_MAIN and -DRAAK_TARGET_EABI.
function(raak_target_definitions target result)
  string(TOUPPER "${target}" name)
  string(REGEX REPLACE "[^A-Z0-9-]" "_" name "${name}")
  string(REPLACE "-" ";" parts "${name}")
  list(GET parts 0 -1 definitions)
  list(TRANSFORM definitions PREPEND -DRAAK_TARGET_)
  set(${result} ${definitions} PARENT_SCOPE)
endfunction()
