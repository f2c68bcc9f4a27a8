/** Each line ends in a CRC-32 of itself and all before it, so an edit is found at its own line. */
import { crc32 } from 'node:zlib';

const SEAL_LENGTH = ',"crc":"00000000"}'.length;

/** Gives the function that closes each line in turn. It takes a JSON object without its last brace. */
export function sealer(): (open: string) => string {
  let running = 0;
  return (open) => {
    running = crc32(open, running);
    return `${open},"crc":"${running.toString(16).padStart(8, '0')}"}`;
  };
}

/** Gives the function that takes the seal off each line in turn, or gives nothing where that is wrong. */
export function unsealer(): (line: string) => string | undefined {
  let running = 0;
  return (line) => {
    const open = line.slice(0, -SEAL_LENGTH);
    running = crc32(open, running);
    const isSealed =
      line.startsWith(',"crc":"', open.length) && Number(`0x${line.slice(-10, -2)}`) === running;
    return isSealed && line.endsWith('"}') ? `${open}}` : undefined;
  };
}
