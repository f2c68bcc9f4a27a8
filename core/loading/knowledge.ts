import type { Knowledge } from '../../shared/health-views.ts';

export function knowledge(): Knowledge {
  return { harnesses: [], rows: [], total: 0 };
}
