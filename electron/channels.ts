/** Every message between the preload and the main process. */
export const CHANNELS = {
  /** One way. Carries a port for the utility process. */
  connect: 'memoscope:connect',
  /** A request, answered with the chosen paths. */
  pickFolders: 'memoscope:pick-folders',
  /** Requests, answered with one path or null. */
  pickToOpen: 'memoscope:pick-to-open',
  pickToSave: 'memoscope:pick-to-save',
  /** A request, answered when the demo ends. */
  runDemo: 'memoscope:run-demo',
  /** One way. Says whether the page takes requests. */
  listening: 'memoscope:listening',
  /** One way, and the only one that goes to the page. */
  request: 'memoscope:request',
  /** One way. */
  notifyOfLoss: 'memoscope:notify-of-loss',
} as const;
