/** Cuts a file into blocks of whole lines, in bounded memory. */
import { createReadStream, readSync } from 'node:fs';
import { pipeline } from 'node:stream';
import { createZstdDecompress } from 'node:zlib';

export const LONGEST_LINE_BYTES = 64 * 1024 * 1024;
export const NEWLINE = 0x0a;
const BLOCK_BYTES = 2 * 1024 * 1024;

export interface LineBlock {
  start: number;
  end: number;
  /** Absent for one line that is over the limit. Valid until the next block is asked for. */
  bytes?: Buffer;
  /** The file ends here, without a newline. */
  isOpen: boolean;
}

export function readBytes(file: number, start: number, buffer: Buffer): Buffer {
  let filled = 0;
  while (filled < buffer.length) {
    const count = readSync(file, buffer, filled, buffer.length - filled, start + filled);
    if (count === 0) break;
    filled += count;
  }
  return buffer.subarray(0, filled);
}

export function* plainBlocks(file: number, from: number, size: number): Generator<LineBlock> {
  const buffer = Buffer.allocUnsafe(Math.min(BLOCK_BYTES, size - from));
  const readAt = (start: number): Buffer =>
    readBytes(file, start, buffer.subarray(0, size - start));

  /** A long line is measured before any memory is set aside for it. */
  function longLine(start: number): LineBlock {
    let end = start;
    let isOpen = true;
    for (let bytes = readAt(end); bytes.length > 0; bytes = readAt(end)) {
      const newline = bytes.indexOf(NEWLINE);
      isOpen = newline < 0;
      end += isOpen ? bytes.length : newline + 1;
      if (!isOpen) break;
    }
    if (end - start > LONGEST_LINE_BYTES) return { start, end, isOpen };
    return { start, end, isOpen, bytes: readBytes(file, start, Buffer.allocUnsafe(end - start)) };
  }

  for (let start = from; start < size;) {
    const bytes = readAt(start);
    const length = bytes.lastIndexOf(NEWLINE) + 1;
    const block =
      length > 0
        ? { start, end: start + length, bytes: bytes.subarray(0, length), isOpen: false }
        : longLine(start);
    yield block;
    if (block.isOpen) return;
    start = block.end;
  }
}

/** Offsets are those of the uncompressed text. `position` is how much of the file was used. */
export async function* zstdBlocks(path: string): AsyncGenerator<LineBlock & { position: number }> {
  const source = createReadStream(path);
  // A failure destroys the last stream, which makes the loop below throw.
  const text = pipeline(source, createZstdDecompress({ chunkSize: BLOCK_BYTES }), () => {});
  let pieces: Buffer[] = [];
  let [start, end] = [0, 0];

  function hold(piece: Buffer): void {
    end += piece.length;
    if (end - start > LONGEST_LINE_BYTES) pieces = [];
    else pieces.push(piece);
  }

  function release(isOpen: boolean): LineBlock & { position: number } {
    const bytes = pieces.length > 0 ? Buffer.concat(pieces) : undefined;
    const block = { start, end, bytes, isOpen, position: source.bytesRead };
    [pieces, start] = [[], end];
    return block;
  }

  for await (const chunk of text as AsyncIterable<Buffer>) {
    const afterFirstLine = chunk.indexOf(NEWLINE) + 1;
    const afterLastLine = chunk.lastIndexOf(NEWLINE) + 1;
    hold(chunk.subarray(0, afterFirstLine));
    if (afterFirstLine > 0 && end - start > BLOCK_BYTES) yield release(false);
    hold(chunk.subarray(afterFirstLine, afterLastLine));
    if (afterLastLine > 0 && end > start) yield release(false);
    hold(chunk.subarray(afterLastLine));
  }
  if (end > start) yield release(true);
}
