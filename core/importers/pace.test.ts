import { expect, test } from 'vitest';
import { call } from '../operations.ts';
import { emptyWorld } from '../testing/world.ts';
import { neotomaIn } from './testing/neotoma.ts';

test.each(['graph.jsonl', 'letta', 'neotoma', 'list.txt'])(
  'reading %s shows progress, and can be cancelled before anything is written',
  async (name) => {
    const world = emptyWorld();
    world.write({
      'graph.jsonl': '{"type":"entity","name":"Ada","entityType":"person","observations":[]}\n',
      'letta/system/human.md': 'Likes tea\n',
      'list.txt': 'Likes tea\n',
    });
    neotomaIn(world.path('neotoma')).observe('note:a', { text: 'Likes tea' });
    const cancellation = new AbortController();
    const labels: string[] = [];
    const progress = ({ label }: { label: string }) => {
      labels.push(label);
      setImmediate(() => cancellation.abort());
    };
    const context = { ...world.context, signal: cancellation.signal, progress };
    await expect(call(context, 'import', { path: world.path(name) })).rejects.toMatchObject({
      code: 'cancelled',
    });
    expect(labels).toEqual([expect.stringMatching(/source|database|Redacting/)]);
    expect(world.store.value('SELECT count(*) FROM events')).toBe(0);
  },
);
