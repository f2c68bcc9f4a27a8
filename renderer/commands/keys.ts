/** Keys as the catalog spells them, and as people read them. */

type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey' | 'isComposing'
>;

/** Null for a press that belongs to an input method or to the system. */
export function chordOf(press: KeyPress): string | null {
  if (press.isComposing || press.key === 'Process') return null;
  // Many layouts need Shift or AltGr for signs and digits, so there only the character counts.
  if (/^[\d/?[\]]$/.test(press.key) && (press.altKey || !(press.ctrlKey || press.metaKey))) {
    return press.key;
  }
  if (press.altKey) return null;
  const modifiers = `${press.ctrlKey || press.metaKey ? 'mod+' : ''}${press.shiftKey ? 'shift+' : ''}`;
  return modifiers + keyOf(press);
}

function keyOf({ key, code }: KeyPress): string {
  if (key === ' ') return 'space';
  // On a Cyrillic or Devanagari layout, a letter goes by its place on the keyboard.
  const isByPlace = /[^ -~]/.test(key) && code.startsWith('Key');
  return (isByPlace ? code.slice('Key'.length) : key).toLowerCase();
}

const LABELS: Record<string, string> = {
  shift: '⇧',
  enter: '↵',
  escape: 'Esc',
  arrowup: '↑',
  arrowdown: '↓',
  arrowleft: '←',
  arrowright: '→',
};

export function chordLabel(chord: string): string {
  const mod = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl ';
  return chord
    .split('+')
    .map((key) =>
      key === 'mod' ? mod : (LABELS[key] ?? key.replace(/^./, (first) => first.toUpperCase())),
    )
    .join('');
}
