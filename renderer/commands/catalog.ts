/** Everything the keyboard can do. The palette, the help sheet and buttons all read this list. */
import { screenKey, SCREENS, screenTitle, type Screen } from '../../shared/screens.ts';

export interface Command {
  title: string;
  /** The first is the one that buttons show. `mod` is Command on a Mac and Control elsewhere. */
  keys: string[];
  /** Moves a cursor: repeats while held, and is left out of the palette. */
  isMotion?: boolean;
}

const GO_TO_SCREEN = Object.fromEntries(
  SCREENS.map((screen) => [
    screen,
    { title: `Go to ${screenTitle(screen)}`, keys: [screenKey(screen)] },
  ]),
) as Record<Screen, Command>;

/** Verdicts do not come first, so that Enter in an empty palette changes nothing. */
export const COMMAND_GROUPS = {
  'Getting around': {
    palette: { title: 'Search and commands', keys: ['mod+k'] },
    search: { title: 'Search memories', keys: ['/'] },
    searchHistory: { title: 'Search conversations', keys: ['h'] },
    ...GO_TO_SCREEN,
    loadout: { title: 'What it sees: the files that an agent loads', keys: [] },
    knowledge: { title: 'Who knows what', keys: [] },
    addFolder: { title: 'Add folder…', keys: ['mod+o'] },
    rescan: { title: 'Scan again', keys: [] },
    editGlobs: { title: 'Choose which files are read…', keys: [] },
    chooseConversations: { title: 'Conversations to copy…', keys: [] },
    // It has no key, because a copy cannot be taken back.
    startCopy: { title: 'Copy conversations', keys: [] },
    settings: { title: 'Settings…', keys: ['mod+,'] },
    demo: { title: 'Try the demo', keys: [] },
    help: { title: 'Keyboard shortcuts', keys: ['?'] },
  },
  Verdicts: {
    approve: { title: 'Approve', keys: ['a'] },
    correct: { title: 'Correct', keys: ['c'] },
    revoke: { title: 'Revoke', keys: ['r'] },
    revokeWithReason: { title: 'Revoke with a reason…', keys: ['shift+r'] },
    restore: { title: 'Restore', keys: ['b'] },
    dismiss: { title: 'Dismiss, or keep mine', keys: ['d'] },
    takeTheirs: { title: 'Take theirs', keys: ['shift+a'] },
    takeMyWords: { title: 'Use what I said', keys: ['w'] },
    rescue: { title: 'Rescue', keys: ['s'] },
    rescueTo: { title: 'Rescue to…', keys: ['shift+s'] },
    merge: { title: 'Merge into…', keys: ['m'] },
    relate: { title: 'Add a relation…', keys: ['l'] },
    share: { title: 'Share with…', keys: ['s'] },
    undo: { title: 'Undo', keys: ['u', 'mod+z'] },
  },
  Lists: {
    next: { title: 'Next', keys: ['j', 'arrowdown'], isMotion: true },
    previous: { title: 'Previous', keys: ['k', 'arrowup'], isMotion: true },
    first: { title: 'First', keys: ['home'], isMotion: true },
    last: { title: 'Last', keys: ['end'], isMotion: true },
    open: { title: 'Step in', keys: ['enter', 'arrowright'], isMotion: true },
    back: { title: 'Step out, or unselect', keys: ['escape', 'arrowleft'], isMotion: true },
    mark: { title: 'Select', keys: ['x'] },
    markNext: { title: 'Select downwards', keys: ['shift+j', 'shift+arrowdown'], isMotion: true },
    markPrevious: { title: 'Select upwards', keys: ['shift+k', 'shift+arrowup'], isMotion: true },
    markAll: { title: 'Select all', keys: ['mod+a'] },
    scrollDown: { title: 'Scroll the details down', keys: ['space'], isMotion: true },
    scrollUp: { title: 'Scroll the details up', keys: ['shift+space'], isMotion: true },
  },
  Sessions: {
    conversation: { title: 'Show in the conversation', keys: ['v'] },
    receipt: { title: 'Open the session’s receipt', keys: ['o'] },
    nextTab: { title: 'Next tab', keys: ['g'] },
    jump: { title: 'Go to a compaction in the conversation…', keys: ['i'] },
    handoff: { title: 'Handoff', keys: ['f'] },
    subagents: { title: 'Subagents…', keys: [] },
  },
  Agents: {
    connect: { title: 'Connect…', keys: ['p'] },
    disconnect: { title: 'Disconnect…', keys: ['shift+p'] },
    check: { title: 'Check the connection', keys: ['e'] },
    copy: { title: 'Copy the shell protocol', keys: ['y'] },
    // These have no keys, because a slip would cut a client off from its model.
    startProxy: { title: 'Start the proxy', keys: [] },
    stopProxy: { title: 'Stop the proxy', keys: [] },
  },
  Health: {
    fix: { title: 'Fix', keys: ['f'] },
    secondFix: { title: 'Fix the second way', keys: ['shift+f'] },
    showFinding: { title: 'Show this memory’s finding', keys: ['!'] },
  },
  Snapshots: {
    saveSnapshot: { title: 'Save a snapshot…', keys: ['mod+s'] },
    export: { title: 'Export…', keys: ['mod+e'] },
    import: { title: 'Import…', keys: ['mod+i'] },
    rollBack: { title: 'Roll back to here…', keys: ['b'] },
    compareAll: { title: 'Compare all', keys: [] },
    backUp: { title: 'Back up now', keys: [] },
    revokeSession: { title: 'Revoke what this session wrote…', keys: [] },
    // These have no keys, because they cannot be taken back.
    forgetSnapshot: { title: 'Forget this snapshot', keys: [] },
    purgeMemory: { title: 'Purge this memory…', keys: [] },
    purgeSession: { title: 'Purge this session…', keys: [] },
    purgeProject: { title: 'Purge a project…', keys: [] },
  },
  Time: {
    activity: { title: 'Timeline of this search or file', keys: ['t'] },
    earlier: { title: 'One step earlier', keys: ['['], isMotion: true },
    later: { title: 'One step later', keys: [']'], isMotion: true },
    now: { title: 'Back to now', keys: ['n'] },
  },
} satisfies Record<string, Record<string, Command>>;

type Groups = typeof COMMAND_GROUPS;
export type CommandName = { [Group in keyof Groups]: keyof Groups[Group] }[keyof Groups];

export const COMMANDS: Record<CommandName, Command> = Object.assign(
  {},
  ...Object.values(COMMAND_GROUPS),
);

export const COMMAND_NAMES = Object.keys(COMMANDS) as CommandName[];
