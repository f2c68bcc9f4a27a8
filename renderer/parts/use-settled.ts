import { useEffect, useState } from 'react';

const PAUSE_MS = 400;

/** The text as it was when the person last paused, for a request too costly for every keystroke. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
