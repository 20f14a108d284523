// A model of a full-speed USB bus, seen from the host. It reads and writes the chip's endpoint
// buffers, as the chip's USB controller would. It throws an error when the device breaks a rule of USB.
//
// The emulator's own host, `USBCDC`, empties a buffer the moment that the firmware offers it, which
// no Rust USB stack expects. This model uses private members of the emulator, so package.json pins
// the emulator's version.

/**
 * A coroutine in emulated time. To wait, it yields a number of microseconds.
 * @template T
 * @typedef {Generator<number, T, void>} Task
 */

// The registers of the chip's USB controller, each followed by the bits that are used here.
const ADDR_ENDP = 0x00;
const ADDRESS = 0x7f;
const SIE_CTRL = 0x4c;
const PULL_UP = 1 << 16;
const SIE_STATUS = 0x50;
const SUSPENDED = 1 << 4;
const RESUME = 1 << 11;
const EP_STALL_ARM = 0x68;

// Offsets in the controller's RAM.
const BUFFER_CONTROLS = 0x80;
const ENDPOINT_0_BUFFER = 0x100;

// The bits of an endpoint's control word. Endpoint 0 has no such word.
const BUFFER_OFFSET = 0xffc0;
const ENABLE = 1 << 31;

// The bits of a buffer's control word.
const LENGTH = 0x3ff;
const AVAILABLE = 1 << 10;
const STALL = 1 << 11;
const DATA1 = 1 << 13;
const FULL = 1 << 15;

// A request has `bmRequestType` in its low byte, and `bRequest` in its high byte.
const CLEAR_ENDPOINT_HALT = 0x0102;
const SET_ADDRESS = 0x0500;
const SET_CONFIGURATION = 0x0900;
const SET_INTERFACE = 0x0b01;

/** A stage of a control transfer times out after this many NAKs, which take about 0.4 seconds. */
const CONTROL_TRIES = 50_000;

/** Erratum RP2040-E15: on some hosts, a longer bulk packet from the chip can hang its controller. */
const SAFE_IN_BYTES = 50;

export const PACKET_BYTES = 64;

/** The device has answered a transaction with STALL. */
class Stall extends Error {}

export class Bus {
  /** The address to which the host sends its packets. */
  #address = 0;
  /** The endpoints whose next packet must be DATA1, each given by `slotOf`. @type {Set<number>} */
  #expectsData1 = new Set();
  #chip;

  /** @param {import('rp2040js').RP2040} chip */
  constructor(chip) {
    this.#chip = chip;
    const { usbCtrl } = chip;
    // The emulator would otherwise start a transfer of its own for each buffer that is offered.
    usbCtrl.DPRAMUpdated = () => {};
    // On the chip, writing a 1 to SUSPENDED clears that flag. The emulator ignores the write.
    const write = usbCtrl.writeUint32.bind(usbCtrl);
    usbCtrl.writeUint32 = (offset, value) => {
      if (offset === SIE_STATUS) usbCtrl['sieStatus'] &= ~(value & SUSPENDED);
      write(offset, value);
    };
  }

  /**
   * Waits until the device turns on its pull-up resistor, and then resets the bus.
   * @returns {Task<void>}
   */
  *reset() {
    while (!(this.#chip.usbCtrl.readUint32(SIE_CTRL) & PULL_UP)) yield 1000;
    if (Math.abs(this.#chip.pllUsb.frequency / 48e6 - 1) > 0.0025) {
      throw new Error('the USB clock is not at 48 MHz');
    }
    this.#chip.usbCtrl.resetDevice();
    this.#address = 0;
    this.#expectsData1.clear();
    yield 20_000;
  }

  /**
   * Leaves the bus idle. After 3 ms the device takes that as a suspend, which `resume` or `reset` ends.
   * @returns {Task<void>}
   */
  *suspend() {
    yield 3000;
    this.#raiseStatus(SUSPENDED);
  }

  /**
   * Signals a resume for 20 ms, and gives the device 10 ms to recover.
   * @returns {Task<void>}
   */
  *resume() {
    this.#raiseStatus(RESUME);
    yield 30_000;
  }

  /**
   * Runs one transaction: OUT if `packet` is given, and otherwise IN. Returns the bytes that were
   * transferred, or null if the device answered NAK.
   * @param {number} endpoint
   * @param {Uint8Array} [packet]
   * @returns {Task<Uint8Array | null>}
   */
  *transact(endpoint, packet) {
    const { usbCtrl, usbDPRAM, usbDPRAMView } = this.#chip;
    this.#checkAddress();
    const slot = slotOf(endpoint, packet ? 'out' : 'in');
    const buffer = endpoint > 0 ? this.#bufferOfEnabled(endpoint, slot) : ENDPOINT_0_BUFFER;
    const control = usbDPRAMView.getUint32(BUFFER_CONTROLS + slot, true);
    const isStallArmed = endpoint > 0 || usbCtrl.readUint32(EP_STALL_ARM) & (packet ? 2 : 1);
    if (control & STALL && isStallArmed) throw new Stall(`endpoint ${endpoint} stalled`);
    if (!(control & AVAILABLE)) {
      yield wireTime(0);
      return null;
    }
    this.#checkAndFlipToggle(slot, Boolean(control & DATA1));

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
   * Runs the setup stage of a control transfer. That abandons any control transfer that is under way.
   * @param {number} request
   * @param {number} value
   * @param {number} length
   * @param {number} [index]
   * @returns {Task<void>}
   */
  *setup(request, value, length, index = 0) {
    yield 1000;
    this.#checkAddress();
    this.#chip.usbCtrl.writeUint32(EP_STALL_ARM, 0);
    this.#expectsData1.add(slotOf(0, 'in')).add(slotOf(0, 'out'));
    const packet = Buffer.alloc(8);
    [request, value, index, length].forEach((field, place) => packet.writeUInt16LE(field, 2 * place));
    this.#chip.usbCtrl.sendSetupPacket(packet);
    // This pause lets the firmware take back a buffer that an abandoned transfer has left on offer. A
    // real host need not pause, so the model does not test that race.
    yield 100;
  }

  /**
   * Runs a control transfer that reads up to `length` bytes.
   * @param {number} request
   * @param {number} value
   * @param {number} length
   * @returns {Task<Buffer>}
   */
  *controlIn(request, value, length) {
    yield* this.setup(request, value, length);
    let reply = Buffer.alloc(0);
    let packet;
    do {
      packet = yield* this.#controlTransaction();
      reply = Buffer.concat([reply, packet]);
    } while (reply.length < length && packet.length === PACKET_BYTES);
    yield* this.#controlTransaction(new Uint8Array());
    return reply;
  }

  /**
   * Runs a control transfer that reads, and throws unless the device stalls it.
   * @param {number} request
   * @param {number} value
   * @param {number} length
   * @returns {Task<void>}
   */
  *refusedControlIn(request, value, length) {
    try {
      yield* this.controlIn(request, value, length);
    } catch (error) {
      if (error instanceof Stall) return;
      throw error;
    }
    throw new Error('the device answered a request that it must stall');
  }

  /**
   * Runs a control transfer that writes one packet, or that has no data stage.
   * @param {number} request
   * @param {number} value
   * @param {{index?: number, payload?: Uint8Array}} [options]
   * @returns {Task<void>}
   */
  *controlOut(request, value, { index, payload } = {}) {
    yield* this.setup(request, value, payload?.length ?? 0, index);
    if (payload) yield* this.#controlTransaction(payload);
    yield* this.#controlTransaction();
  }

  /**
   * Gives the device its address. The device must still answer the status stage at its old address.
   * @param {number} address
   * @returns {Task<void>}
   */
  *setAddress(address) {
    yield* this.controlOut(SET_ADDRESS, address);
    this.#address = address;
  }

  /**
   * Selects the device's only configuration. Every endpoint restarts at DATA0.
   * @returns {Task<void>}
   */
  *setConfiguration() {
    yield* this.controlOut(SET_CONFIGURATION, 1);
    this.#expectsData1.clear();
  }

  /**
   * Selects the default setting of an interface. The interface's endpoints restart at DATA0.
   * @param {{number: number, in: number, out: number}} target The interface, and its two endpoints.
   * @returns {Task<void>}
   */
  *setInterface(target) {
    yield* this.controlOut(SET_INTERFACE, 0, { index: target.number });
    this.#expectsData1.delete(slotOf(target.in, 'in'));
    this.#expectsData1.delete(slotOf(target.out, 'out'));
  }

  /**
   * Clears an endpoint's halt. The endpoint restarts at DATA0, even if it was not halted.
   * @param {number} endpoint
   * @param {'in' | 'out'} direction
   * @returns {Task<void>}
   */
  *clearHalt(endpoint, direction) {
    const index = direction === 'in' ? 0x80 | endpoint : endpoint;
    yield* this.controlOut(CLEAR_ENDPOINT_HALT, 0, { index });
    this.#expectsData1.delete(slotOf(endpoint, direction));
  }

  /**
   * Repeats a transaction on endpoint 0 for as long as the device answers NAK.
   * @param {Uint8Array} [packet]
   * @returns {Task<Uint8Array>}
   */
  *#controlTransaction(packet) {
    for (let tries = 0; tries < CONTROL_TRIES; tries++) {
      const data = yield* this.transact(0, packet);
      if (data) return data;
    }
    throw new Error('a control transfer timed out');
  }

  /** The chip would ignore a packet for any address but its own. */
  #checkAddress() {
    const address = this.#chip.usbCtrl.readUint32(ADDR_ENDP) & ADDRESS;
    if (address !== this.#address) {
      throw new Error(`the device has address ${address}, expected ${this.#address}`);
    }
  }

  /**
   * Returns the offset of an endpoint's buffer, and throws if the endpoint is not enabled.
   * @param {number} endpoint
   * @param {number} slot
   * @returns {number}
   */
  #bufferOfEnabled(endpoint, slot) {
    const control = this.#chip.usbDPRAMView.getUint32(slot, true);
    if (!(control & ENABLE)) throw new Error(`endpoint ${endpoint} is not enabled`);
    return control & BUFFER_OFFSET;
  }

  /**
   * An endpoint's packets must alternate between DATA0 and DATA1. On a real bus, a packet with the
   * wrong data toggle is taken for a duplicate and dropped.
   * @param {number} slot
   * @param {boolean} isData1
   */
  #checkAndFlipToggle(slot, isData1) {
    if (this.#expectsData1.delete(slot) !== isData1) throw new Error('a packet has the wrong data toggle');
    if (!isData1) this.#expectsData1.add(slot);
  }

  /**
   * Sets a flag of SIE_STATUS and raises its interrupt. The flag stays set until the firmware clears it.
   * @param {number} flag
   */
  #raiseStatus(flag) {
    this.#chip.usbCtrl['sieStatus'] |= flag;
    this.#chip.usbCtrl['sieStatusUpdated']();
  }
}

/**
 * The offset of an endpoint's entry in both tables of control words: that of the endpoints, at the
 * start of the controller's RAM, and that of the buffers, at `BUFFER_CONTROLS`.
 * @param {number} endpoint
 * @param {'in' | 'out'} direction
 * @returns {number}
 */
function slotOf(endpoint, direction) {
  return 8 * endpoint + (direction === 'in' ? 0 : 4);
}

/**
 * The microseconds that a transaction takes at 12 Mbit/s, including the 13 bytes of USB's overhead.
 * @param {number} bytes
 * @returns {number}
 */
function wireTime(bytes) {
  return ((bytes + 13) * 8) / 12;
}
