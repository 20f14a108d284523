# A Cortex-M4 with hard floats, on newlib. CC is the compiler, and CFLAGS says where newlib is.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16")
# Files, output and the exit status go through the emulator.
set(CMAKE_EXE_LINKER_FLAGS_INIT --specs=rdimon.specs)
execute_process(COMMAND $ENV{CC} -print-prog-name=objcopy OUTPUT_VARIABLE CMAKE_OBJCOPY OUTPUT_STRIP_TRAILING_WHITESPACE)
