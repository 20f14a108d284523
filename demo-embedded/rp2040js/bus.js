// A full-speed USB bus, from the host's side. It works on the endpoint buffers, as the chip's own
// engine does. The emulator's `USBCDC` takes each buffer the moment it is offered, which no Rust
// USB stack expects. This uses the emulator's internals, so its version is pinned.

/**
 * A task that yields the microseconds that it waits.
 * @template T
 * @typedef {Generator<number, T, void>} Task
 */

const SIE_CTRL = 0x4c;
const PULL_UP = 1 << 16;
const EP_STALL_ARM = 0x68;

// The bits of a buffer's control word.
const LENGTH = 0x3ff;
const AVAILABLE = 1 << 10;
const STALL = 1 << 11;
const DATA1 = 1 << 13;
const FULL = 1 << 15;

const BUFFER_CONTROLS = 0x80;
const CONTROL_BUFFER = 0x100;
const CONTROL_TRIES = 50_000;

/** Erratum RP2040-E15: on some hosts a longer bulk packet from the chip can hang its controller. */
const SAFE_IN_BYTES = 50;

const CLEAR_ENDPOINT_HALT = 0x0102;

export const PACKET_BYTES = 64;

export class Bus {
  /** The buffer controls whose next packet must be DATA1. @type {Set<number>} */
  #expectsData1 = new Set();
  #chip;

  /** @param {import('rp2040js').RP2040} chip */
  constructor(chip) {
    this.#chip = chip;
    chip.usbCtrl.DPRAMUpdated = () => {};
  }

  /**
   * Waits for the device to show itself, and resets it.
   * @returns {Task<void>}
   */
  *attach() {
    while (!(this.#chip.usbCtrl.readUint32(SIE_CTRL) & PULL_UP)) yield 1000;
    if (Math.abs(this.#chip.pllUsb.frequency / 48e6 - 1) > 0.0025) {
      throw new Error('the USB clock is not at 48 MHz');
    }
    this.#chip.usbCtrl.resetDevice();
    this.#expectsData1.clear();
    yield 20_000;
  }

  /**
   * Sends `packet`, or without one asks for a packet. Gives what was moved, or null for a NAK.
   * @param {number} endpoint
   * @param {Uint8Array} [packet]
   * @returns {Task<Uint8Array | null>}
   */
  *transact(endpoint, packet) {
    const { usbCtrl, usbDPRAM, usbDPRAMView } = this.#chip;
    const slot = 8 * endpoint + (packet ? 4 : 0);
    const control = usbDPRAMView.getUint32(BUFFER_CONTROLS + slot, true);
    const isStallArmed = endpoint > 0 || usbCtrl.readUint32(EP_STALL_ARM) & (packet ? 2 : 1);
    if (control & STALL && isStallArmed) throw new Error(`endpoint ${endpoint} stalled`);
    if (!(control & AVAILABLE)) {
      yield wireTime(0);
      return null;
    }
    this.#toggle(slot, Boolean(control & DATA1));

    const buffer = endpoint > 0 ? usbDPRAMView.getUint32(slot, true) & 0xffc0 : CONTROL_BUFFER;
    const data = packet ?? usbDPRAM.slice(buffer, buffer + (control & LENGTH));
    if (endpoint > 0 && !packet && data.length > SAFE_IN_BYTES) {
      throw new Error(`a bulk packet of ${data.length} bytes may hang the chip's controller`);
    }
    yield wireTime(data.length);
    if (packet) usbDPRAM.set(packet, buffer);
    const done = (control & ~(AVAILABLE | FULL | LENGTH)) | (packet ? FULL : 0) | data.length;
    usbDPRAMView.setUint32(BUFFER_CONTROLS + slot, done, true);
    usbCtrl['indicateBufferReady'](endpoint, Boolean(packet));
    return data;
  }

  /**
   * A control transfer that reads up to `length` bytes.
   * @param {number} request Its type in the low byte, and its code in the high one.
   * @param {number} value
   * @param {number} length
   * @returns {Task<Buffer>}
   */
  *controlIn(request, value, length) {
    yield* this.setup(request, value, length);
    let reply = Buffer.alloc(0);
    let packet;
    do {
      packet = yield* this.#insist();
      reply = Buffer.concat([reply, packet]);
    } while (reply.length < length && packet.length === PACKET_BYTES);
    yield* this.#insist(new Uint8Array());
    return reply;
  }

  /**
   * A control transfer that writes one packet, or none.
   * @param {number} request
   * @param {number} value
   * @param {Uint8Array} [payload]
   * @returns {Task<void>}
   */
  *controlOut(request, value, payload) {
    yield* this.setup(request, value, payload?.length ?? 0);
    if (payload) yield* this.#insist(payload);
    yield* this.#insist();
  }

  /**
   * Clears an endpoint's halt. Halted or not, its next packet is DATA0.
   * @param {number} endpoint
   * @param {'in' | 'out'} direction
   * @returns {Task<void>}
   */
  *clearHalt(endpoint, direction) {
    yield* this.setup(CLEAR_ENDPOINT_HALT, 0, 0, direction === 'in' ? 0x80 | endpoint : endpoint);
    yield* this.#insist();
    this.#expectsData1.delete(8 * endpoint + (direction === 'in' ? 0 : 4));
  }

  /**
   * The first stage of a control transfer. It abandons any transfer that is under way.
   * @param {number} request
   * @param {number} value
   * @param {number} length
   * @param {number} [index]
   * @returns {Task<void>}
   */
  *setup(request, value, length, index = 0) {
    yield 1000;
    this.#chip.usbCtrl.writeUint32(EP_STALL_ARM, 0);
    this.#expectsData1.add(0).add(4);
    const packet = Buffer.alloc(8);
    [request, value, index, length].forEach((field, place) => packet.writeUInt16LE(field, 2 * place));
    this.#chip.usbCtrl.sendSetupPacket(packet);
    yield 100;
  }

  /**
   * @param {Uint8Array} [packet]
   * @returns {Task<Uint8Array>}
   */
  *#insist(packet) {
    for (let tries = 0; tries < CONTROL_TRIES; tries++) {
      const data = yield* this.transact(0, packet);
      if (data) return data;
    }
    throw new Error('a control transfer timed out');
  }

  /**
   * @param {number} slot
   * @param {boolean} isData1
   */
  #toggle(slot, isData1) {
    if (this.#expectsData1.delete(slot) !== isData1) throw new Error('a packet has the wrong data toggle');
    if (!isData1) this.#expectsData1.add(slot);
  }
}

/**
 * Microseconds at 12 Mbit/s, with the 13 bytes that USB adds to a transaction.
 * @param {number} bytes
 * @returns {number}
 */
function wireTime(bytes) {
  return ((bytes + 13) * 8) / 12;
}
