import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/**
 * Runs in the page. A person waits until a control has arrived and nothing lies over it, such as the
 * shield against a double tap. WebDriver does not, and reports a click that was lost as made.
 */
function ifAtRest(control) {
  if (!control) return null;
  const moves = ({ effect, playState }) =>
    playState === 'running' &&
    effect.target?.contains(control) &&
    Number.isFinite(effect.getComputedTiming().endTime);
  if (document.getAnimations().some(moves)) return null;
  control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const touched = document.elementFromPoint(x + width / 2, y + height / 2);
  // A board takes the touches of its cells.
  return (control.closest('[data-surface]') ?? control).contains(touched) ? control : null;
}

/** Starts `binary` under WebKit's WebDriver. */
export const startInWebKit = (binary, args, env) =>
  startDriven(
    'WebKitWebDriver',
    { 'webkitgtk:browserOptions': { binary, args } },
    { ...env, TAURI_WEBVIEW_AUTOMATION: 'true' },
  );

/** Starts a WebDriver server and one session of it, in a process group of their own. */
export async function startDriven(server, alwaysMatch, env) {
  const port = await freePort();
  const driver = spawn(server, [`--port=${port}`], {
    env,
    detached: true,
    stdio: 'ignore',
  });
  const ended = once(driver, 'exit');
  let base = `http://127.0.0.1:${port}`;

  async function send(path, body?) {
    const headers = { 'Content-Type': 'application/json' };
    const request = body ? { method: 'POST', headers, body: JSON.stringify(body) } : {};
    const { value } = await (await fetch(base + path, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  /** SIGKILL for the app, its web process and the driver: none gets to tidy up. */
  async function kill() {
    if (driver.exitCode === null && driver.signalCode === null)
      process.kill(-driver.pid, 'SIGKILL');
    await ended;
  }

  try {
    await expect(() => send('/status')).toPass({ timeout: 30_000 });
    const { sessionId } = await send('/session', { capabilities: { alwaysMatch } });
    base += `/session/${sessionId}`;
  } catch (error) {
    await kill();
    throw error;
  }

  /** Runs a function in the page. */
  const evaluate = (work, ...args) =>
    send('/execute/sync', { script: `return (${work})(...arguments)`, args });

  async function waitFor(find, ...args) {
    let element;
    const found = async () => (element = await evaluate(find, ...args));
    await expect.poll(found, { message: `looking for ${args}`, intervals: [50] }).toBeTruthy();
    return `/element/${element[ELEMENT]}`;
  }

  return {
    kill,
    evaluate,
    visit: (url) => send('/url', { url }),
    resize: (size) => send('/window/rect', size),
    reload: () => send('/refresh', {}),
    screenshot: async (path) => writeFileSync(path, await send('/screenshot'), 'base64'),
    async chooseFile(path) {
      const input = await waitFor(() => document.querySelector('input[type=file]'));
      await send(`${input}/value`, { text: path });
    },
    /** Waits until `find` returns an element that can be pressed, and gives a function that does. */
    async aim(find, ...args) {
      const element = await waitFor(`(...args) => (${ifAtRest})((${find})(...args))`, ...args);
      return () => send(`${element}/click`, {});
    },
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
