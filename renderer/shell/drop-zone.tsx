import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { bridge } from '../client/bridge.ts';
import { useScan } from './use-scan.ts';

/** Takes folders that are dropped anywhere on the window. */
export function DropZone(): ReactNode {
  const scan = useScan();
  const [isOver, setOver] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left alone, a browser would leave the page to show what was dropped.
    event.preventDefault();
    setOver(
      event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null),
    );
    if (event.type !== 'drop') return;
    const folders = [...event.dataTransfer.files].flatMap((file) => bridge?.pathOf(file) || []);
    if (folders.length > 0) void scan(folders);
  });

  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      window.addEventListener(type, (event) => onDrag(event), { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className="drop-zone">
      {bridge
        ? 'Drop a project folder to add it'
        : 'A browser hides paths. Use Add folder instead.'}
    </div>
  );
}
