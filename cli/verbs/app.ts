import type { Verb } from '../verb.ts';

export const APP_VERBS: Verb[] = [
  {
    name: 'open',
    usage: '',
    summary: 'Open the window, or serve it to a browser where there is no display',
    async run() {
      const { hasDisplay, openWindow } = await import('../window.ts');
      if (hasDisplay()) return openWindow();
      const { serve } = await import('../serve.ts');
      return serve(0, 'There is no display, so Memoscope runs in a browser.');
    },
  },
  {
    name: 'serve',
    usage: '[--port N]',
    summary: 'Serve the same interface to a browser on this machine',
    async run(args) {
      const { serve } = await import('../serve.ts');
      return serve(args.count('port') ?? 0);
    },
  },
];
