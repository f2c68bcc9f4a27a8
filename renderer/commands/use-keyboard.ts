import { useEffect } from 'react';
import { COMMAND_NAMES, COMMANDS } from './catalog.ts';
import { chordOf } from './keys.ts';
import { useRegistry } from './registry.ts';

/** Whether the focused control has its own use for the key. */
function isKeyForControl(target: EventTarget | null, chord: string): boolean {
  if (!(target instanceof Element)) return false;
  if (chord === 'mod+k') return false;
  if (target.matches('[type=search]')) return chord !== 'arrowdown' && chord !== 'arrowup';
  if (target.matches('select, [type=range]')) return /^(arrow|home|end|enter|space)/.test(chord);
  if (target.matches('[type=checkbox]')) return chord === 'space';
  if (target.matches('button, summary')) return chord === 'enter' || chord === 'space';
  return target.matches('input, textarea');
}

/** A button that was clicked gives up the focus, or the next Enter or Space would press it again. */
function releaseFocus({ detail, target }: MouseEvent): void {
  const isByPointer = detail > 0;
  if (isByPointer && target instanceof Element && !target.closest('dialog'))
    target.closest('button')?.blur();
}

/** Runs the bound command for each key that neither a dialog nor a control needs. */
export function useKeyboard(): void {
  const registry = useRegistry();
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const chord = chordOf(event);
      if (!chord || event.defaultPrevented || document.querySelector('dialog[open]')) return;
      if (isKeyForControl(event.target, chord)) return;
      const name = COMMAND_NAMES.find(
        (each) => COMMANDS[each].keys.includes(chord) && registry.find(each),
      );
      const run = name && registry.find(name);
      if (!run) return;
      event.preventDefault();
      // The person has moved on, and the next Enter is for the screen.
      if (event.target instanceof HTMLElement && event.target.matches('.sidebar button'))
        event.target.blur();
      // A key that is held down must not revoke its way through a list.
      if (!event.repeat || COMMANDS[name].isMotion) run();
    }
    window.addEventListener('keydown', onKeyDown);
    window.addEventListener('click', releaseFocus);
    return () => {
      window.removeEventListener('keydown', onKeyDown);
      window.removeEventListener('click', releaseFocus);
    };
  }, [registry]);
}
