import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const ADVICE =
  'This needs Firefox. Install it (on Debian: sudo apt-get install firefox-esr), or set ECHELON_FIREFOX to its path.';

/** With no names to look up and no proxy, it can reach nothing but the page. */
const PREFERENCES = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'browser.preonboarding.enabled': false,
  'browser.aboutwelcome.enabled': false,
  'dom.max_script_run_time': 0,
};

/** Opens a page in a headless Firefox with a new profile. Returns a function that closes it. */
export async function openInFirefox(url: string): Promise<() => Promise<void>> {
  const profile = mkdtempSync(path.join(tmpdir(), 'echelon-firefox-'));
  const removeProfile = (): void => rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
  const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(path.join(profile, 'user.js'), lines.join(''));
  const flags = ['--headless', '--no-remote', '--profile', profile, url];
  const firefox = spawn(process.env.ECHELON_FIREFOX ?? 'firefox-esr', flags, { stdio: 'ignore' });
  await once(firefox, 'spawn').catch(() => {
    removeProfile();
    throw new Error(ADVICE);
  });
  const exit = once(firefox, 'exit');
  return async () => {
    firefox.kill();
    await exit;
    removeProfile();
  };
}
