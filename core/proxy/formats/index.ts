import { chat } from './chat.ts';
import type { Format } from './format.ts';
import { messages } from './messages.ts';
import { responses } from './responses.ts';

/** Nothing for any other request, which is only passed on. */
export function formatOf(method: string | undefined, url: string): Format | undefined {
  const [path = ''] = url.split('?', 1);
  // OpenAI's threads have a `/messages` too.
  if (method !== 'POST' || path.includes('/threads/')) return undefined;
  return [messages, chat, responses].find((format) => format.path.test(path));
}
