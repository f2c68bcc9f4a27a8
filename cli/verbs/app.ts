import type { Verb } from '../verb.ts';

export const APP_VERBS: Verb[] = [
  {
    name: 'open',
    usage: '',
    summary: 'Open the window, or serve it to a browser where there is no display',
    async run() {
      const { hasDisplay, openWindow, windowCommand } = await import('../window.ts');
      const command = hasDisplay() ? windowCommand() : undefined;
      if (command) return openWindow(command);
      const { serve } = await import('../serve.ts');
      return serve(
        0,
        `${hasDisplay() ? 'Electron could not be fetched' : 'There is no display'}, so Memoscope runs in a browser.`,
      );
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
