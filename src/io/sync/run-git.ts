import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { UserError } from '../../core/diagnostics';
import { PassingFailure } from './job';

const TIMEOUT_MS = 15 * 60_000;
const MAX_OUTPUT_BYTES = 500_000_000;

const SETTINGS = [
  'gc.auto=0',
  'maintenance.auto=false',
  // Each fetch wants objects that the earlier ones left out, so what we have says nothing of what we need.
  'fetch.negotiationAlgorithm=noop',
  'http.lowSpeedLimit=100',
  'http.lowSpeedTime=120',
].flatMap((setting) => ['-c', setting]);

const ENVIRONMENT = {
  GIT_ALLOW_PROTOCOL: 'https:http:ssh:git:file',
  GIT_TERMINAL_PROMPT: '0',
  // Set inside a git hook, where they would point our commands at the user's repository.
  GIT_COMMON_DIR: undefined,
  GIT_OBJECT_DIRECTORY: undefined,
  GIT_WORK_TREE: undefined,
  // `LASTING` matches git's English.
  LC_ALL: 'C',
};

const LASTING =
  /not found|not appear to be a git|couldn't find remote ref|not our ref|could not read Username|Authentication failed|Permission denied|error: 40[134]|unknown option/i;

function failureOf({ code, stderr }: { code?: unknown; stderr?: Buffer }): UserError {
  if (code === 'ENOENT') return new UserError('git is not installed. Install git 2.29 or later.');
  const said = /^(?:fatal|error): (.*?)\.?$/m.exec(String(stderr))?.[1] ?? 'it was stopped, or took too long';
  return LASTING.test(String(stderr))
    ? new UserError(`git failed: ${said}. Check the address and "ref", and that you may read the repository.`)
    : new PassingFailure(`git failed: ${said}.`);
}

/** Runs git on the bare repository in `gitDir`, and returns what it printed. */
export async function runGit(gitDir: string, args: string[], input = ''): Promise<Buffer> {
  const running = promisify(execFile)('git', [`--git-dir=${gitDir}`, ...SETTINGS, ...args], {
    env: { ...process.env, ...ENVIRONMENT },
    encoding: 'buffer',
    maxBuffer: MAX_OUTPUT_BYTES,
    timeout: TIMEOUT_MS,
  });
  // If git ends without reading its input, its own message is the one to report.
  running.child.stdin?.on('error', () => undefined).end(input);
  try {
    return (await running).stdout;
  } catch (error) {
    throw failureOf(error as Error & { code?: unknown });
  }
}
