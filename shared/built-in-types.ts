import type { MemoryType } from './model.ts';

export const BUILT_IN: MemoryType[] = [
  { name: 'rule', fields: { reason: 'text', description: 'text' } },
  { name: 'decision', fields: { choice: 'text', reason: 'text', status: 'text', date: 'date' } },
  { name: 'preference', fields: { reason: 'text', description: 'text' } },
  { name: 'fact', fields: { description: 'text' } },
  { name: 'lesson', fields: { cause: 'text', fix: 'text', description: 'text' } },
  { name: 'handoff', fields: { next: 'text' } },
  { name: 'person', fields: { role: 'text', email: 'text' } },
  { name: 'service', fields: { owner: 'text', url: 'url', port: 'number' } },
  {
    name: 'task',
    fields: {
      status: ['open', 'in-progress', 'blocked', 'done', 'cancelled'],
      owner: 'text',
      due: 'date',
    },
  },
];

export function isBuiltIn(name: string): boolean {
  return BUILT_IN.some((type) => type.name === name);
}
