/** A scratch project that imports as the `import` operation does. */
import { hasEvent } from '../../ledger/chain.ts';
import { commit } from '../../ledger/commit.ts';
import { worldWith } from '../../testing/world.ts';
import type { ForeignSource } from '../foreign.ts';
import { readForeign } from '../index.ts';

export async function importingWorld(files: Record<string, string | Buffer> = {}) {
  const world = await worldWith(files);
  const bring = async (source: ForeignSource, scope = world.scope()) => {
    const reading = await readForeign(world.context, source, scope);
    const added = reading.events.filter(({ id }) => !hasEvent(world.store, id)).length;
    await commit(world.store, reading.events);
    return { ...reading, added };
  };
  return {
    ...world,
    bring,
    paste: (text: string, scope?: string) => bring({ text }, scope),
    importFile(name: string, content: string | Buffer) {
      world.write({ [`~/${name}`]: content });
      return bring({ path: world.path(`~/${name}`) });
    },
    async named(name: string) {
      const all = [...(await world.list()), ...(await world.list('removed'))];
      return world.show(all.find((memory) => memory.name === name)!.id);
    },
  };
}
