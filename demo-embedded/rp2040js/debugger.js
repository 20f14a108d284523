// A small server for gdb's remote protocol, so that the tests can inspect the emulated Pico as they
// inspect QEMU. It can read memory, run a monitor command, and continue. Connecting halts the chip.

import { createServer } from 'node:net';

/**
 * @typedef {object} Target
 * @property {boolean} isHalted
 * @property {(address: number) => number} readWord
 * @property {(command: string) => string} monitor Runs a monitor command, and returns its output.
 */

/**
 * @param {string} path The Unix socket to listen on.
 * @param {Target} target
 */
export function listen(path, target) {
  const server = createServer((socket) => {
    /** @param {string} packet */
    const send = (packet) => {
      const sum = Buffer.from(packet).reduce((total, byte) => total + byte, 0);
      socket.write(`$${packet}#${hex([sum])}`);
    };
    let unread = '';
    target.isHalted = true;
    send('T02');
    socket.on('error', () => socket.destroy());
    socket.setEncoding('ascii').on('data', (text) => {
      unread += text;
      for (let match; (match = /\$([^#]*)#../.exec(unread)); ) {
        unread = unread.slice(match.index + match[0].length);
        socket.write('+');
        answer(match[1], target, send);
      }
    });
  });
  server.listen(path);
}

/**
 * @param {string} packet
 * @param {Target} target
 * @param {(packet: string) => void} send
 */
function answer(packet, target, send) {
  if (packet === 'c') {
    target.isHalted = false;
  } else if (packet.startsWith('m')) {
    const [start, length] = packet.slice(1).split(',').map((field) => parseInt(field, 16));
    /** @param {number} address */
    const readByte = (address) => target.readWord(address - (address % 4)) >>> (8 * (address % 4));
    send(hex(Array.from({ length }, (_, index) => readByte(start + index))));
  } else if (packet.startsWith('qRcmd,')) {
    const printed = target.monitor(Buffer.from(packet.slice('qRcmd,'.length), 'hex').toString());
    send(printed ? hex(Buffer.from(printed)) : 'OK');
  } else {
    send('');
  }
}

/**
 * @param {number[] | Uint8Array} bytes
 * @returns {string}
 */
function hex(bytes) {
  return Buffer.from(bytes).toString('hex');
}
