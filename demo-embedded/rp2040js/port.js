// The host's driver for a USB serial port (CDC ACM).

import { PACKET_BYTES } from './bus.js';

/** @import { Bus, Task } from './bus.js' */

const GET_DESCRIPTOR = 0x0680;
const SET_ADDRESS = 0x0500;
const SET_CONFIGURATION = 0x0900;
const SET_LINE_CODING = 0x2021;
const GET_LINE_CODING = 0x21a1;
const SET_CONTROL_LINE_STATE = 0x2221;
const DEVICE = 0x100;
const CONFIGURATION = 0x200;
const DTR_AND_RTS = 3;
const BAUD_115200_8N1 = Uint8Array.of(0x00, 0xc2, 0x01, 0x00, 0, 0, 8);

/** A read ends at a short packet, or when this buffer is full. Linux has 128 bytes, and others more. */
const READ_BYTES = 4096;
const IDLE_MICROS = 50;
/** Linux opens a new port with echo on. This is how long a program takes to turn that off. */
const ECHO_MICROS = 20_000;

/** @typedef {{in: number, out: number}} Endpoints */
/** @typedef {(bus: Bus, endpoints: Endpoints) => Task<unknown>} Event */

/** What real hosts do now and then, by the name of its monitor command. @satisfies {Record<string, Event>} */
export const EVENTS = {
  'empty-packet': function* (bus, endpoints) {
    while (!(yield* bus.transact(endpoints.out, new Uint8Array()))) yield IDLE_MICROS;
  },
  'clear-halts': function* (bus, endpoints) {
    yield* bus.clearHalt(endpoints.in, 'in');
    yield* bus.clearHalt(endpoints.out, 'out');
  },
  // macOS abandons requests as it closes a port. These stop before each kind of later stage.
  'abandon-status': (bus) => bus.setup(SET_CONTROL_LINE_STATE, DTR_AND_RTS, 0),
  'abandon-write': (bus) => bus.setup(SET_LINE_CODING, 0, BAUD_115200_8N1.length),
  'abandon-read': (bus) => bus.setup(GET_LINE_CODING, 0, BAUD_115200_8N1.length),
};

export class Port {
  /** Bytes that wait to go to the board. */
  toBoard = Buffer.alloc(0);
  /** Whether a program has the port open. A closed port moves no data. */
  isOpen = true;
  /** Whether that program reads. */
  isReading = true;
  /** Whether that program raises DTR. On Windows many do not. */
  raisesDtr = true;
  /** Whether the bus is to be reset, as after the host's sleep. The port is then a new one. */
  needsReset = false;
  /** What to do before any more data moves. @type {Event[]} */
  events = [];
  /** Called for each packet that is moved. */
  onTraffic = () => {};
  /** The packets of a read that has not ended. @type {Uint8Array[]} */
  #held = [];
  #output;

  /** @param {import('node:stream').Writable} output Gets what the board sends. */
  constructor(output) {
    this.#output = output;
  }

  /**
   * Sets up the device on `bus`, and then moves data for ever.
   * @param {Bus} bus
   * @returns {Task<never>}
   */
  *drive(bus) {
    for (;;) {
      this.needsReset = false;
      const endpoints = yield* enumerate(bus);
      for (let isNew = true; !this.needsReset; isNew = false) {
        while (!this.isOpen) yield 1000;
        yield* this.#open(bus, endpoints, isNew);
        while (this.isOpen && !this.needsReset) yield* this.#exchange(bus, endpoints);
        if (!this.isOpen) yield* bus.controlOut(SET_CONTROL_LINE_STATE, 0);
      }
    }
  }

  /**
   * @param {Bus} bus
   * @param {Endpoints} endpoints
   * @param {boolean} isNew
   * @returns {Task<void>}
   */
  *#open(bus, endpoints, isNew) {
    this.#held = [];
    yield* bus.controlOut(SET_LINE_CODING, 0, BAUD_115200_8N1);
    yield* bus.controlOut(SET_CONTROL_LINE_STATE, this.raisesDtr ? DTR_AND_RTS : 0);
    if (!isNew) return;
    yield ECHO_MICROS;
    const early = yield* bus.transact(endpoints.in);
    if (early) {
      this.#output.write(early);
      this.toBoard = Buffer.concat([early, this.toBoard]);
    }
  }

  /**
   * @param {Bus} bus
   * @param {Endpoints} endpoints
   * @returns {Task<void>}
   */
  *#exchange(bus, endpoints) {
    for (const event of this.events.splice(0)) yield* event(bus, endpoints);
    const hasSent = yield* this.#send(bus, endpoints.out);
    const hasReceived = yield* this.#receive(bus, endpoints.in);
    if (hasSent || hasReceived) this.onTraffic();
    else yield IDLE_MICROS;
  }

  /**
   * @param {Bus} bus
   * @param {number} endpoint
   * @returns {Task<boolean>}
   */
  *#send(bus, endpoint) {
    if (this.toBoard.length === 0) return false;
    const packet = yield* bus.transact(endpoint, this.toBoard.subarray(0, PACKET_BYTES));
    if (!packet) return false;
    this.toBoard = this.toBoard.subarray(packet.length);
    return true;
  }

  /**
   * @param {Bus} bus
   * @param {number} endpoint
   * @returns {Task<boolean>}
   */
  *#receive(bus, endpoint) {
    if (!this.isReading || this.#output.writableNeedDrain) return false;
    const packet = yield* bus.transact(endpoint);
    if (!packet) return false;
    this.#held.push(packet);
    if (packet.length < PACKET_BYTES || this.#held.length * PACKET_BYTES >= READ_BYTES) {
      this.#output.write(Buffer.concat(this.#held.splice(0)));
    }
    return true;
  }
}

/**
 * Configures the device, and gives the numbers of its bulk endpoints.
 * @param {Bus} bus
 * @returns {Task<Endpoints>}
 */
function* enumerate(bus) {
  yield* bus.attach();
  yield* bus.controlIn(GET_DESCRIPTOR, DEVICE, 64);
  yield* bus.controlOut(SET_ADDRESS, 1);
  const head = yield* bus.controlIn(GET_DESCRIPTOR, CONFIGURATION, 9);
  let rest = yield* bus.controlIn(GET_DESCRIPTOR, CONFIGURATION, head.readUInt16LE(2));
  const endpoints = { in: 0, out: 0 };
  for (; rest.length > 0; rest = rest.subarray(rest[0])) {
    const [, type, address, attributes] = rest;
    const isBulkEndpoint = type === 5 && attributes === 2;
    if (isBulkEndpoint) endpoints[address & 0x80 ? 'in' : 'out'] = address & 0x0f;
  }
  if (!endpoints.in || !endpoints.out) throw new Error('the device is no serial port');
  yield* bus.controlOut(SET_CONFIGURATION, 1);
  return endpoints;
}
