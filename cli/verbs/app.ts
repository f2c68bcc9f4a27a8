import type { Verb } from '../verb.ts';

export const APP_VERBS: Verb[] = [
  {
    name: 'open',
    usage: '[LINK]',
    summary: 'Open the window, or serve it to a browser where there is no display',
    run: async (args) => (await import('../window.ts')).open(args.positionals[0]),
  },
  {
    name: 'serve',
    usage: '[--port N]',
    summary: 'Serve the same interface to a browser on this machine',
    run: async (args) => (await import('../serve.ts')).serve(args.count('port') ?? 0),
  },
  {
    name: 'demo',
    usage: '[--port N]',
    summary: 'Open a sample that is kept apart from your own store and files',
    run: async (args) => (await import('../window.ts')).demo(args.count('port'), args.has('json')),
  },
];
