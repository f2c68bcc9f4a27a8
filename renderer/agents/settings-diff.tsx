import type { ReactNode } from 'react';
import type { SettingsChange } from '../../shared/agent-views.ts';
import { shortPath } from '../text/format.ts';
import { revealed } from '../text/markup.ts';
import { hunksOf } from './diff-hunks.ts';

const KIND_TITLES = { created: 'New file', changed: 'Changed', deleted: 'Deleted' };

export function SettingsDiff({ change }: { change: SettingsChange }): ReactNode {
  const { path, kind, diff } = change;
  const hunks = hunksOf(diff);
  const countOf = (sign: string): number =>
    hunks.flat().filter((line) => line.startsWith(sign)).length;
  return (
    <div className="file-effect" role="group" aria-label={shortPath(path)}>
      <header>
        <span className="path">{path}</span>
        <small>
          {KIND_TITLES[kind]} · +{countOf('+')} −{countOf('-')}
        </small>
      </header>
      <div className="settings-diff" tabIndex={0}>
        {hunks.map((lines, hunk) => (
          <div key={hunk}>
            {lines.map((line, index) => (
              <DiffLine key={index} line={line} />
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}

function DiffLine({ line }: { line: string }): ReactNode {
  const sign = line.charAt(0);
  const Line = sign === '+' ? 'ins' : sign === '-' ? 'del' : 'p';
  return (
    <Line className="source-line">
      <span className="line-number">{sign.replace('-', '−')}</span>
      <span>{revealed(line.slice(1))}</span>
    </Line>
  );
}
