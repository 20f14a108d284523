// Boots a UF2 file on an emulated Pico, with its USB serial port on standard input and output.
//
//   node main.js [--pty LINK] [--gdb SOCKET] IMAGE.uf2
//
// With --pty, those are the master side of the pseudo-terminal that LINK leads to.

import fs from 'node:fs';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { listen } from './debugger.js';
import { Pico } from './pico.js';
import { EVENTS, Port } from './port.js';

const CTRL_A = 0x01;
const INPUT_BYTES = 1 << 16;

const { values: options, positionals } = parseArgs({
  options: { pty: { type: 'string' }, gdb: { type: 'string' } },
  allowPositionals: true,
});

process.on('uncaughtException', (error) => {
  console.error(`error: the emulated Pico: ${error.message}`);
  process.exit(1);
});

// `process.stdout` would block the whole emulator when its reader stalls.
const port = new Port(fs.createWriteStream('', { fd: 1 }));
const image = fs.readFileSync(positionals[0]);
let pico = new Pico(image, port);

/** The emulated times of the first and the last packet since the monitor was last asked. */
let traffic = { first: NaN, last: NaN };
port.onTraffic = () => {
  traffic.first ||= pico.clock.micros;
  traffic.last = pico.clock.micros;
};

/** @type {Record<string, () => unknown>} */
const MONITOR = {
  system_reset: () => (pico = new Pico(image, port)),
  close: () => (port.isOpen = false),
  open: () => (port.isOpen = true),
  stall: () => (port.isReading = false),
  read: () => (port.isReading = true),
  'no-dtr': () => (port.raisesDtr = false),
  'bus-reset': () => (port.needsReset = true),
  'wake-ups': () => pico.wakeUps,
  milliseconds: () => Math.floor(pico.clock.micros / 1000),
  'traffic-microseconds': () => {
    const span = Math.round(traffic.last - traffic.first) || 0;
    traffic = { first: NaN, last: NaN };
    return span;
  },
};
for (const [name, event] of Object.entries(EVENTS)) MONITOR[name] = () => void port.events.push(event);

/** @type {import('./debugger.js').Target} */
const target = {
  isHalted: false,
  readWord: (address) => pico.chip.readUint32(address),
  monitor(command) {
    const result = MONITOR[command]();
    return typeof result === 'number' ? String(result) : '';
  },
};
if (options.gdb) listen(options.gdb, target);

if (options.pty) {
  // Held open, or the master side would end with the first program that closes it.
  fs.openSync(options.pty, fs.constants.O_RDWR | fs.constants.O_NOCTTY);
  console.error(fs.readlinkSync(options.pty));
} else if (process.stdin.isTTY) {
  leaveOnCtrlAX();
}
process.stdin.on('data', (bytes) => {
  port.toBoard = Buffer.concat([port.toBoard, bytes]);
  if (port.toBoard.length > INPUT_BYTES) process.stdin.pause();
});

// Emulated time never runs ahead of the wall clock, and never catches up on it. Otherwise the
// board's timeouts would end before the host had its turn.
for (;;) {
  const start = performance.now();
  if (!target.isHalted) pico.runMillisecond();
  if (port.toBoard.length <= INPUT_BYTES) process.stdin.resume();
  await (performance.now() - start < 1 ? setTimeout(1) : setImmediate());
}

/** The keys that leave QEMU too. */
function leaveOnCtrlAX() {
  let previous = 0;
  process.stdin.setRawMode(true).on('data', (/** @type {Buffer} */ keys) => {
    for (const key of keys) {
      if (previous === CTRL_A && 'xX'.includes(String.fromCharCode(key))) process.exit();
      previous = key;
    }
  });
}
