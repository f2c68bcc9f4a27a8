import type { ReactNode } from 'react';
import type { PurgeReport } from '../../shared/snapshot-views.ts';
import { Callout } from '../parts/callout.tsx';
import { CopyButton } from '../parts/copy-button.tsx';
import { capitalised } from '../text/format.ts';

export function OutsideFiles({ files }: { files: PurgeReport['outside'] }): ReactNode {
  return (
    <Callout
      tone="warning"
      title="These are outside Memoscope, and still hold the text"
      actions={<CopyButton text={files.map(({ path }) => path).join('\n')} />}
    >
      <ul className="boxed paths" tabIndex={0} aria-label="Outside files">
        {files.map(({ path, kind }) => (
          <li key={`${kind} ${path}`}>
            <span className="path">{path}</span>
            <small>{capitalised(kind)}</small>
          </li>
        ))}
      </ul>
      <p>Clean them yourself, and replace any secret. This list is not shown again.</p>
    </Callout>
  );
}
