import { readEnvironment } from '../environment.ts';
import { buildDemo } from './build.ts';
import { demoVariables } from './fence.ts';
import { makeDemoHome, removeDemoHome } from './scratch.ts';

/** Makes a sample that lasts as long as this process, and returns the variables that open it. */
export async function prepareDemo(inherited: NodeJS.ProcessEnv): Promise<NodeJS.ProcessEnv> {
  const home = makeDemoHome();
  process.once('exit', () => removeDemoHome(home));
  const environment = readEnvironment(demoVariables(home, inherited));
  await buildDemo(environment);
  return { ...inherited, MEMOSCOPE_DEMO: home, MEMOSCOPE_HOME: environment.storeFolder };
}
