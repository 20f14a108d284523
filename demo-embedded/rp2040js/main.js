// Boots a UF2 file on an emulated Pico, with its USB serial port on standard input and output.
//
//   node main.js [--pty LINK] [--gdb SOCKET] IMAGE.uf2
//
// With --pty, standard input and output must be the master side of a pseudo-terminal, and LINK must be
// a symbolic link to its slave side. With --gdb, tests can connect to SOCKET to run monitor commands.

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

/** The emulated times of the first and the last data packet since the last `traffic-microseconds`. */
let traffic = { first: NaN, last: NaN };
port.onTraffic = () => {
  traffic.first ||= pico.clock.micros;
  traffic.last = pico.clock.micros;
};

/**
 * The monitor commands. A command that returns a number prints that number.
 * @type {Record<string, () => unknown>}
 */
const MONITOR = {
  system_reset: () => (pico = new Pico(image, port)),
  close: () => (port.isOpen = false),
  open: () => (port.isOpen = true),
  'short-opening': () => (port.needsShortOpening = true),
  stall: () => (port.isReading = false),
  read: () => (port.isReading = true),
  'no-dtr': () => (port.raisesDtr = false),
  suspend: () => (port.isSuspended = true),
  resume: () => (port.isSuspended = false),
  'bus-reset': () => (port.needsReset = true),
  'wake-ups': () => pico.wakeUps,
  'sleeping-cores': () => Number(pico.chip.core.waiting),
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
  // Keep the slave side open. Otherwise reading the master side would fail as soon as the first program
  // that uses the port closes it.
  fs.openSync(options.pty, fs.constants.O_RDWR | fs.constants.O_NOCTTY);
  console.error(fs.readlinkSync(options.pty));
} else if (process.stdin.isTTY) {
  leaveOnCtrlAX();
}
process.stdin.on('data', (bytes) => {
  port.toDevice = Buffer.concat([port.toDevice, bytes]);
  if (port.toDevice.length > INPUT_BYTES) process.stdin.pause();
});

// Each emulated millisecond takes at least a real one, even after the emulator has fallen behind. If
// emulated time ran faster, the firmware's timeouts could expire before a real program had time to answer.
for (;;) {
  const start = performance.now();
  if (!target.isHalted) pico.runMillisecond();
  if (port.toDevice.length <= INPUT_BYTES) process.stdin.resume();
  await (performance.now() - start < 1 ? setTimeout(1) : setImmediate());
}

/** Exits on Ctrl-A followed by X, which are the keys that exit QEMU. */
function leaveOnCtrlAX() {
  let previous = 0;
  process.stdin.setRawMode(true).on('data', (/** @type {Buffer} */ keys) => {
    for (const key of keys) {
      if (previous === CTRL_A && 'xX'.includes(String.fromCharCode(key))) process.exit();
      previous = key;
    }
  });
}
