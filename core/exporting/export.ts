import type { Input } from '../../shared/api.ts';
import { MemoscopeError } from '../../shared/errors.ts';
import type { Exported } from '../../shared/snapshot-views.ts';
import { archiveChunks } from '../archive/write.ts';
import type { Context } from '../context.ts';
import { orNothing } from '../disk.ts';
import { finishBacklog } from '../ledger/commit.ts';
import { eraseWhatIsPurged } from '../purging/sweep.ts';
import { csvChunks, MEMORY_COLUMNS, memoryRow, RECEIPT_COLUMNS, receiptPages } from './csv.ts';
import { destinationOf, writeWhole } from './destination.ts';
import { extentOf } from './extent.ts';
import { jsonChunks } from './json.ts';
import { markdownChunks } from './markdown.ts';
import { memoryPages } from './memories.ts';

async function exportTo(context: Context, input: Input<'export'>): Promise<Exported> {
  const { store } = context;
  const { format = 'jsonl', receipts = false, conversations = false } = input;
  if (receipts && (format !== 'csv' || input.ids))
    throw new MemoscopeError(
      'invalid',
      'Receipts are exported as csv, for projects and not for a selection.',
    );
  if (conversations && format !== 'jsonl')
    throw new MemoscopeError('invalid', 'Only the jsonl archive can hold conversations.');
  const path = destinationOf(context, input);
  await finishBacklog(store);
  await eraseWhatIsPurged(context);
  const extent = extentOf(store, input);

  let count = 0;
  const counted = <Item>(pages: Generator<Item[]>): IteratorObject<Item[]> =>
    pages.map((page) => ((count += page.length), page));
  const memories = counted(memoryPages(context, extent));
  const chunks = {
    jsonl: () =>
      archiveChunks(context, extent, {
        hasConversations: conversations,
        onEvents: (total) => (count = total),
      }),
    json: () => jsonChunks(memories, extent),
    markdown: () => markdownChunks(memories),
    csv: () =>
      receipts
        ? csvChunks(RECEIPT_COLUMNS, counted(receiptPages(context, extent)))
        : csvChunks(
            MEMORY_COLUMNS,
            memories.map((page) => page.map(memoryRow)),
          ),
  }[format]();
  const bytes = await writeWhole(context, path, chunks);
  // So that a purge can say which exports still hold a text. A store on a full disk can be exported all the same.
  orNothing(() => store.write(() => store.run('INSERT OR IGNORE INTO exports VALUES (?)', path)));
  const unit = format === 'jsonl' ? 'event' : receipts ? 'statement' : 'memory';
  return { path, format, unit, count, bytes };
}

export { exportTo as export };
