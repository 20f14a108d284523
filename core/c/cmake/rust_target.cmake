# Chooses the Rust target that raak is built for.
#
# The C compiler's predefined macros say which instructions the chip has. The functions below read
# those macros as CMake variables of the same names, such as __ARM_ARCH.

# Sets `result` to RAAK_RUST_TARGET, or else to the target that fits CMAKE_C_FLAGS. For the host it
# is empty. The result is never cached, so that it follows a change of the flags.
function(raak_choose_rust_target result)
  raak_read_chip_macros(is_chip_known)
  set(target "")
  if(is_chip_known)
    raak_derive_rust_target(target)
  endif()

  if(RAAK_RUST_TARGET)
    if(is_chip_known)
      raak_check_rust_target("${RAAK_RUST_TARGET}" "${target}")
    endif()
    set(target "${RAAK_RUST_TARGET}")
  elseif(CMAKE_CROSSCOMPILING AND NOT target)
    message(FATAL_ERROR "A cross build must set RAAK_RUST_TARGET before it adds raak, such as "
                        "thumbv6m-none-eabi for a Cortex-M0, unless CMAKE_C_FLAGS names a chip "
                        "from the table in raak's docs/c.md. CMAKE_C_FLAGS is '${CMAKE_C_FLAGS}'.")
  endif()

  if(target)
    message(STATUS "Rust target of raak: ${target}")
  endif()
  set(${result} "${target}" PARENT_SCOPE)
endfunction()

# Sets a variable for each macro that describes the chip, and sets `result` to whether it could.
function(raak_read_chip_macros result)
  set(${result} FALSE PARENT_SCOPE)
  # Without one of these options, the macros describe the compiler's default chip. The project may
  # name its real chip elsewhere, for example in target_compile_options.
  if(NOT CMAKE_C_FLAGS MATCHES "(^| )-m(cpu|arch)=")
    return()
  endif()

  separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_COMPILER_ARG1} ${CMAKE_C_FLAGS}")
  if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
    list(APPEND flags "--target=${CMAKE_C_COMPILER_TARGET}")
  endif()
  set(empty "${CMAKE_CURRENT_BINARY_DIR}/empty.c")
  file(TOUCH "${empty}")
  execute_process(COMMAND "${CMAKE_C_COMPILER}" ${flags} -dM -E "${empty}"
                  OUTPUT_VARIABLE output RESULT_VARIABLE status ERROR_QUIET)
  # A compiler that does not print its macros as gcc and Clang do leaves the chip unknown.
  if(NOT status EQUAL 0 OR NOT output MATCHES "#define ")
    return()
  endif()

  string(REGEX MATCHALL "(__ARM_|__riscv_)[A-Za-z0-9_]+ [^\n;]+" definitions "${output}")
  foreach(definition IN LISTS definitions)
    string(REGEX MATCH "([^ ]+) (.+)" _ "${definition}")
    set(${CMAKE_MATCH_1} "${CMAKE_MATCH_2}" PARENT_SCOPE)
  endforeach()
  set(${result} TRUE PARENT_SCOPE)
endfunction()

# Sets `result` to the newest target in the table of docs/c.md that the chip can run, if any.
function(raak_derive_rust_target result)
  set(candidates "")
  # gcc gives the profile as a number, and Clang as a character.
  if(__ARM_ARCH_PROFILE MATCHES "^(77|'M')$")
    if(NOT __ARM_PCS_VFP)
      set(candidates thumbv8m.main-none-eabi thumbv7em-none-eabi thumbv7m-none-eabi thumbv6m-none-eabi)
    elseif(__ARM_FP)
      set(candidates thumbv8m.main-none-eabihf thumbv7em-none-eabihf)
    endif()
  elseif(__riscv_float_abi_soft)
    set(candidates riscv32imac-unknown-none-elf riscv32imc-unknown-none-elf)
  endif()

  foreach(candidate IN LISTS candidates)
    raak_chip_has_instructions_of(${candidate} has_them)
    if(has_them)
      set(${result} ${candidate} PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

# Stops the configuration if the chip cannot run `target`. The linker would accept most such
# targets, and the firmware would then crash at the first instruction that the chip lacks.
function(raak_check_rust_target target derived)
  raak_chip_has_instructions_of("${target}" has_them)
  set(has_other_float_abi FALSE)
  # A project may give -mfloat-abi elsewhere, so floats are checked only if these flags have it.
  if(CMAKE_C_FLAGS MATCHES "-mfloat-abi=")
    if(target MATCHES "^thumb.*eabihf$" AND NOT __ARM_FP)
      set(has_them FALSE)
    elseif((target MATCHES "^thumb.*eabihf$" AND NOT __ARM_PCS_VFP) OR
           (target MATCHES "^thumb.*eabi$" AND __ARM_PCS_VFP))
      set(has_other_float_abi TRUE)
    endif()
  endif()

  set(advice "raak's docs/c.md has a table of the targets.")
  if(derived)
    set(advice "Set it to ${derived}, or remove it, also from CMake's cache.")
  endif()
  string(REGEX MATCHALL "-m(cpu|arch|float-abi)=[^ ]+" chip "${CMAKE_C_FLAGS}")
  list(JOIN chip " " chip)
  if(NOT has_them)
    message(FATAL_ERROR "RAAK_RUST_TARGET is ${target}, but the chip in CMAKE_C_FLAGS (${chip}) "
                        "cannot run code for that target. ${advice}")
  elseif(has_other_float_abi)
    # raak's functions take no floats, so the firmware works if the linker can be made to accept it.
    message(WARNING "RAAK_RUST_TARGET is ${target}, which has another float ABI than CMAKE_C_FLAGS "
                    "(${chip}). GNU ld refuses to link the two. ${advice}")
  endif()
endfunction()

# Sets `result` to whether the chip has the instruction set that `target` is named after. A target
# that is not listed here passes unchecked.
function(raak_chip_has_instructions_of target result)
  set(thumb2_with_division __ARM_ARCH_ISA_THUMB EQUAL 2 AND __ARM_FEATURE_IDIV)
  set(rv32im __riscv_xlen EQUAL 32 AND NOT __riscv_32e AND __riscv_muldiv)

  if(target MATCHES "^thumbv6m-")
    set(condition __ARM_ARCH_ISA_THUMB AND __ARM_ARCH GREATER_EQUAL 6)
  elseif(target MATCHES "^thumbv7m-")
    set(condition ${thumb2_with_division})
  elseif(target MATCHES "^thumbv7em-")
    set(condition ${thumb2_with_division} AND __ARM_FEATURE_DSP)
  elseif(target MATCHES "^thumbv8m.base-")
    set(condition __ARM_ARCH_ISA_THUMB AND __ARM_ARCH GREATER_EQUAL 8)
  elseif(target MATCHES "^thumbv8m.main-")
    set(condition ${thumb2_with_division} AND __ARM_ARCH GREATER_EQUAL 8)
  elseif(target MATCHES "^riscv32im-")
    set(condition ${rv32im})
  elseif(target MATCHES "^riscv32imc-")
    set(condition ${rv32im} AND __riscv_compressed)
  elseif(target MATCHES "^riscv32imaf?c-")
    set(condition ${rv32im} AND __riscv_compressed AND __riscv_atomic)
  else()
    set(condition TRUE)
  endif()

  if(${condition})
    set(${result} TRUE PARENT_SCOPE)
  else()
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
