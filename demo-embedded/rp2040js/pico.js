// An emulated Pico, connected to the model of a USB host.

import { randomInt } from 'node:crypto';
import { BasePeripheral, Simulator } from 'rp2040js';
import { boot } from './boot.js';
import { Bus } from './bus.js';

const RING_OSCILLATOR = 0x40060;
const RANDOM_BIT = 0x1c;

/** The firmware seeds its games from this peripheral's random bit, which the emulator lacks. */
class RingOscillator extends BasePeripheral {
  /** @param {number} offset */
  readUint32(offset) {
    return offset === RANDOM_BIT ? randomInt(2) : super.readUint32(offset);
  }
}

export class Pico {
  /** How often the core has woken from sleep. */
  wakeUps = 0;

  /**
   * @param {Buffer} uf2
   * @param {import('./port.js').Port} port
   */
  constructor(uf2, port) {
    const { rp2040: chip, clock } = new Simulator();
    this.chip = chip;
    this.clock = clock;
    chip.peripherals[RING_OSCILLATOR] = new RingOscillator(chip, 'ROSC');

    // The emulator cannot emulate a hard fault or a reset, so either one ends the run with an error.
    /** @param {string} cause */
    const fail = (cause) => {
      throw new Error(`${cause}, at 0x${chip.core.PC.toString(16)}`);
    };
    chip.onBreak = () => fail('a breakpoint or an undefined instruction');
    chip.logger = {
      debug() {},
      info(_, message) {
        // Embassy's executor uses the instruction SEV to stay awake while a task is ready. The emulator
        // only logs SEV, so its effect is added here.
        if (message === 'SEV') chip.core.eventRegistered = true;
      },
      warn(part, message) {
        if (part === 'RP2040' || part === 'CortexM0Core') fail(message);
        // 0xd0c is the offset of AIRCR, the core's register for requesting a reset.
        if (message.includes('write to 0xd0c')) fail('the firmware asked for a reset');
      },
      error: (_, message) => fail(message),
    };
    boot(chip, uf2);

    const host = port.drive(new Bus(chip));
    const alarm = clock.createAlarm(() => alarm.schedule(host.next().value * 1000));
    alarm.schedule(1);
  }

  /** Runs for a millisecond of emulated time. */
  runMillisecond() {
    const { chip, clock } = this;
    const { core } = chip;
    const end = clock.nanos + 1e6;
    while (clock.nanos < end) {
      if (!core.waiting) {
        clock.tick((core.executeInstruction() * 1e9) / chip.clkSys);
      } else if (core.interruptsUpdated && core.checkForInterrupts()) {
        core.waiting = false;
        this.wakeUps++;
      } else {
        clock.tick(clock.nanosToNextAlarm);
        if (!core.waiting) this.wakeUps++;
      }
    }
  }
}
