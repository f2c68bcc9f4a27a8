import type { ReactNode } from 'react';
import { listOf } from '../../shared/text.ts';
import type { FileEffect, Hunk } from '../../shared/views.ts';
import { sentence } from '../text/format.ts';
import { WordDiff } from '../text/word-diff.tsx';
import { fileLabel, isChanged } from './describe-outcome.ts';

interface Props {
  files: FileEffect[];
  skipFiles: string[];
  onSkip: (skipFiles: string[]) => void;
}

/** What a verdict would do to each file, with a box to leave that file out. */
export function PlanPreview({ files, skipFiles, onSkip }: Props): ReactNode {
  return files.map((file) => {
    const isSkipped = skipFiles.includes(file.fileId);
    const isOutOfReach = !isSkipped && !isChanged(file) && file.cause !== null;
    const others = skipFiles.filter((id) => id !== file.fileId);
    return (
      <div key={file.fileId} className="file-effect" role="group" aria-label={fileLabel(file)}>
        <label title={file.absolutePath}>
          <input
            type="checkbox"
            checked={!isSkipped && !isOutOfReach}
            disabled={isOutOfReach}
            onChange={() => onSkip(isSkipped ? others : [...others, file.fileId])}
          />
          <span className="path">{fileLabel(file)}</span>
          {file.readers.length > 0 && <small>Read by {listOf(file.readers)}</small>}
        </label>
        {isSkipped && (
          <p className="warning-text">Keeps the old text, and agents go on reading it.</p>
        )}
        {isOutOfReach && (
          <p className="warning-text">{sentence(`it is left as it is: ${file.cause}`)}</p>
        )}
        {file.result === 'unchanged' && <p className="muted">Nothing changes in this file.</p>}
        {!isSkipped && file.result === 'deleted' && <p className="muted">The file is deleted.</p>}
        {!isSkipped && <Hunks hunks={file.hunks} />}
      </div>
    );
  });
}

/** The same, for a change that is taken whole or not at all. */
export function FileChanges({ files }: { files: FileEffect[] }): ReactNode {
  return files
    .filter(({ result }) => result !== 'unchanged')
    .map((file) => (
      <div
        key={file.absolutePath}
        className="file-effect"
        role="group"
        aria-label={fileLabel(file)}
      >
        <header title={file.absolutePath}>
          <span className="path">{fileLabel(file)}</span>
          {file.readers.length > 0 && <small>Read by {listOf(file.readers)}</small>}
        </header>
        {file.cause && (
          <p className="warning-text">{sentence(`it is left as it is: ${file.cause}`)}</p>
        )}
        {file.result === 'deleted' && <p className="muted">The file is deleted.</p>}
        <Hunks hunks={file.hunks} />
      </div>
    ));
}

function Hunks({ hunks }: { hunks: Hunk[] }): ReactNode {
  return hunks.map(({ line, before, after }, index) => (
    <div key={index} className="hunk" tabIndex={0}>
      {before && (
        <HunkSide sign="−" line={line}>
          <WordDiff before={before.trimEnd()} after={after.trimEnd()} side="before" />
        </HunkSide>
      )}
      {after && (
        <HunkSide sign="+" line={line}>
          <WordDiff before={before.trimEnd()} after={after.trimEnd()} side="after" />
        </HunkSide>
      )}
    </div>
  ));
}

function HunkSide({
  sign,
  line,
  children,
}: {
  sign: string;
  line: number;
  children: ReactNode;
}): ReactNode {
  return (
    <div className="source-line">
      <span className="line-number">
        {line} {sign}
      </span>
      <span>{children}</span>
    </div>
  );
}
