// A model of the host's driver for a USB serial port (CDC ACM), and of the program that uses the port.

import { PACKET_BYTES } from './bus.js';

/** @import { Bus, Task } from './bus.js' */

// A request has `bmRequestType` in its low byte, and `bRequest` in its high byte.
const GET_DESCRIPTOR = 0x0680;
const SET_LINE_CODING = 0x2021;
const GET_LINE_CODING = 0x21a1;
const SET_CONTROL_LINE_STATE = 0x2221;

// The types of descriptor.
const DEVICE = 1;
const CONFIGURATION = 2;
const INTERFACE = 4;
const ENDPOINT = 5;
const DEVICE_QUALIFIER = 6;

const BULK = 2;
const DTR_AND_RTS = 3;
const BAUD_115200_8N1 = Uint8Array.of(0x00, 0xc2, 0x01, 0x00, 0, 0, 8);

/**
 * The size of the driver's read buffer. The program gets no bytes until a short packet arrives or this
 * buffer is full. Linux has a buffer of 128 bytes, and other systems have larger ones.
 */
const READ_BYTES = 4096;
/** How long the host waits before it polls again, when no packet was transferred. */
const IDLE_MICROS = 50;
/**
 * Linux opens a port with echo on, unless an earlier program has left it off. This model always starts with
 * echo. This is how long a program takes to turn the echo off.
 */
const ECHO_MICROS = 20_000;
/** Linux transfers data for a moment before it raises DTR, and for a moment after it drops DTR. */
const MOMENT_MICROS = 2000;

/**
 * The interface that carries the port's bytes: its number, and the numbers of its two bulk endpoints.
 * @typedef {{number: number, in: number, out: number}} DataInterface
 */
/** @typedef {(bus: Bus, data: DataInterface) => Task<unknown>} Event */

/**
 * Things that real hosts do now and then. A test starts one with the monitor command of the same name.
 * @satisfies {Record<string, Event>}
 */
export const EVENTS = {
  'empty-packet': function* (bus, data) {
    while (!(yield* bus.transact(data.out, new Uint8Array()))) yield IDLE_MICROS;
  },
  'clear-halts': function* (bus, data) {
    yield* bus.clearHalt(data.in, 'in');
    yield* bus.clearHalt(data.out, 'out');
  },
  'set-configuration': (bus) => bus.setConfiguration(),
  'set-interface': (bus, data) => bus.setInterface(data),
  'get-line-coding': (bus) => bus.controlIn(GET_LINE_CODING, 0, BAUD_115200_8N1.length),
  // Only a device that can also run at high speed has this descriptor.
  'get-device-qualifier': (bus) => bus.refusedControlIn(GET_DESCRIPTOR, DEVICE_QUALIFIER << 8, 10),
  'drop-dtr': (bus) => bus.controlOut(SET_CONTROL_LINE_STATE, 0),
  // macOS abandons control transfers when it closes a port. These three send only the setup stage, so
  // the device is left waiting for a status stage, an OUT data stage or an IN data stage.
  'abandon-status': (bus) => bus.setup(SET_CONTROL_LINE_STATE, DTR_AND_RTS, 0),
  'abandon-write': (bus) => bus.setup(SET_LINE_CODING, 0, BAUD_115200_8N1.length),
  'abandon-read': (bus) => bus.setup(GET_LINE_CODING, 0, BAUD_115200_8N1.length),
};

export class Port {
  /** The bytes that wait to be sent to the device. */
  toDevice = Buffer.alloc(0);
  /** Whether a program has the port open. No data is transferred while the port is closed. */
  isOpen = true;
  /** Whether a program is to open the closed port and close it again at once, as `stty` does. */
  needsShortOpening = false;
  /** Whether the program that has the port open reads from it. */
  isReading = true;
  /** Whether that program raises DTR. On Windows, many programs do not. */
  raisesDtr = true;
  /** Whether the host keeps the bus suspended, as it does while it sleeps. Only an open port heeds this. */
  isSuspended = false;
  /** Whether the host is to reset the bus. That ends a suspend, and the port is then opened again. */
  needsReset = false;
  /** The events to run before any more data is transferred. @type {Event[]} */
  events = [];
  /** Called whenever data has been transferred. */
  onTraffic = () => {};
  /** The packets in the driver's read buffer. @type {Uint8Array[]} */
  #held = [];
  /** The packets that the host has yet to echo. @type {Uint8Array[]} */
  #unsentEcho = [];
  #output;

  /** @param {import('node:stream').Writable} output Receives what the device sends. */
  constructor(output) {
    this.#output = output;
  }

  /**
   * Enumerates the device on `bus`, and then transfers data for ever.
   * @param {Bus} bus
   * @returns {Task<never>}
   */
  *drive(bus) {
    for (;;) {
      this.needsReset = false;
      this.isSuspended = false;
      const data = yield* enumerate(bus);
      while (!this.needsReset) {
        while (!this.isOpen && !this.needsShortOpening) yield 1000;
        this.needsShortOpening = false;
        yield* this.#open(bus, data);
        while (this.isOpen && !this.needsReset) {
          yield* this.isSuspended ? this.#sleep(bus) : this.#exchange(bus, data);
        }
        if (!this.isOpen) yield* this.#close(bus, data);
      }
    }
  }

  /**
   * Opens the port as Linux does. The driver starts to read before it raises DTR, so the new program gets a
   * packet that still waits in the device. Until the program has turned the echo off, the host echoes all
   * that it receives, including that packet. The program writes only after that.
   * @param {Bus} bus
   * @param {DataInterface} data
   * @returns {Task<void>}
   */
  *#open(bus, data) {
    this.#held = [];
    yield* bus.controlOut(SET_LINE_CODING, 0, { payload: BAUD_115200_8N1 });
    for (let micros = 0; micros < MOMENT_MICROS; micros += IDLE_MICROS) yield* this.#echo(bus, data);
    yield* bus.controlOut(SET_CONTROL_LINE_STATE, this.raisesDtr ? DTR_AND_RTS : 0);
    for (let micros = 0; micros < ECHO_MICROS && this.isOpen; micros += IDLE_MICROS) {
      yield* this.#echo(bus, data);
    }
    this.toDevice = Buffer.concat([...this.#unsentEcho.splice(0), this.toDevice]);
  }

  /**
   * Receives at most one packet, and sends at most one packet of echo.
   * @param {Bus} bus
   * @param {DataInterface} data
   * @returns {Task<void>}
   */
  *#echo(bus, data) {
    const packet = yield* bus.transact(data.in);
    if (packet?.length) {
      this.#deliver(packet);
      this.#unsentEcho.push(packet);
    }
    const [echo] = this.#unsentEcho;
    if (echo && (yield* bus.transact(data.out, echo))) this.#unsentEcho.shift();
    yield IDLE_MICROS;
  }

  /**
   * Closes the port as Linux does. The driver drops DTR first, and cancels its transfers only a moment later.
   * No program gets what the driver reads in that moment, and what it has not sent by then is lost.
   * @param {Bus} bus
   * @param {DataInterface} data
   * @returns {Task<void>}
   */
  *#close(bus, data) {
    yield* bus.controlOut(SET_CONTROL_LINE_STATE, 0);
    for (let micros = 0; micros < MOMENT_MICROS; micros += IDLE_MICROS) {
      yield* this.#send(bus, data.out);
      if (this.isReading) yield* bus.transact(data.in);
      yield IDLE_MICROS;
    }
    this.toDevice = Buffer.alloc(0);
  }

  /**
   * Suspends the bus until the host is to resume or reset it.
   * @param {Bus} bus
   * @returns {Task<void>}
   */
  *#sleep(bus) {
    yield* bus.suspend();
    while (this.isSuspended && !this.needsReset) yield 1000;
    if (!this.needsReset) yield* bus.resume();
  }

  /**
   * Runs the waiting events, and then transfers at most one packet in each direction.
   * @param {Bus} bus
   * @param {DataInterface} data
   * @returns {Task<void>}
   */
  *#exchange(bus, data) {
    for (let event; (event = this.events.shift()); ) yield* event(bus, data);
    const hasSent = yield* this.#send(bus, data.out);
    const hasReceived = yield* this.#receive(bus, data.in);
    if (hasSent || hasReceived) this.onTraffic();
    else yield IDLE_MICROS;
  }

  /**
   * @param {Bus} bus
   * @param {number} endpoint
   * @returns {Task<boolean>} Whether a packet was sent.
   */
  *#send(bus, endpoint) {
    if (this.toDevice.length === 0) return false;
    const packet = yield* bus.transact(endpoint, this.toDevice.subarray(0, PACKET_BYTES));
    if (!packet) return false;
    this.toDevice = this.toDevice.subarray(packet.length);
    return true;
  }

  /**
   * @param {Bus} bus
   * @param {number} endpoint
   * @returns {Task<boolean>} Whether a packet was received.
   */
  *#receive(bus, endpoint) {
    if (!this.isReading || this.#output.writableNeedDrain) return false;
    const packet = yield* bus.transact(endpoint);
    if (packet) this.#deliver(packet);
    return Boolean(packet);
  }

  /** @param {Uint8Array} packet */
  #deliver(packet) {
    this.#held.push(packet);
    if (packet.length < PACKET_BYTES || this.#held.length * PACKET_BYTES >= READ_BYTES) {
      this.#output.write(Buffer.concat(this.#held.splice(0)));
    }
  }
}

/**
 * Resets the bus, gives the device an address, reads its descriptors and configures it.
 * @param {Bus} bus
 * @returns {Task<DataInterface>}
 */
function* enumerate(bus) {
  yield* bus.reset();
  yield* bus.controlIn(GET_DESCRIPTOR, DEVICE << 8, 64);
  yield* bus.setAddress(1);
  // The first 9 bytes give the total length of the configuration's descriptors.
  const head = yield* bus.controlIn(GET_DESCRIPTOR, CONFIGURATION << 8, 9);
  const descriptors = yield* bus.controlIn(GET_DESCRIPTOR, CONFIGURATION << 8, head.readUInt16LE(2));
  yield* bus.setConfiguration();
  return findDataInterface(descriptors);
}

/**
 * @param {Buffer} descriptors Each starts with its length and its type.
 * @returns {DataInterface}
 */
function findDataInterface(descriptors) {
  const data = { number: 0, in: 0, out: 0 };
  for (let rest = descriptors; rest.length > 0; rest = rest.subarray(rest[0])) {
    const [, type, id, attributes] = rest;
    if (type === INTERFACE) data.number = id;
    if (type === ENDPOINT && attributes === BULK) data[id & 0x80 ? 'in' : 'out'] = id & 0x0f;
    if (data.in && data.out) return data;
  }
  throw new Error('the device is not a serial port');
}
