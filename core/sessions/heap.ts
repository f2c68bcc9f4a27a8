const ENOUGH_HEAP = 48 * 1024 * 1024;

let isHeld = false;

/**
 * Parsing leaves much garbage, and V8 answers by growing its young generation to 190 MB. Its size
 * cannot be set in a running process, but its growth can be stopped.
 */
export function holdHeapSize(): void {
  if (isHeld || process.memoryUsage().heapTotal < ENOUGH_HEAP) return;
  process.getBuiltinModule('node:v8').setFlagsFromString('--semi-space-growth-factor=1');
  isHeld = true;
}
