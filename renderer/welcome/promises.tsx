import { Eye, PencilLine, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';

/** What Memoscope will and will not touch. */
export function Promises(): ReactNode {
  return (
    <ul className="promises" aria-label="What Memoscope touches">
      <li>
        <Eye /> It reads your agents’ memory files where they are.
      </li>
      <li>
        <PencilLine /> It edits a file or an agent’s settings only when you ask, and you can undo
        that.
      </li>
      <li>
        <ShieldCheck /> All of it stays on this machine. There is no account and no model.
      </li>
    </ul>
  );
}
