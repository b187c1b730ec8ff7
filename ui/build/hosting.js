// Everything that follows from SUGURU_WEB_URL, the address where the browser build is hosted.
// Plain JavaScript, because the scripts load it without a build step.
import { readFileSync } from 'node:fs';

/** @typedef {Record<string, string | undefined>} Environment */

const tauri = JSON.parse(readFileSync(new URL('../../tauri.conf.json', import.meta.url), 'utf8'));

/** @param {Environment} env */
export function hostedAddress(env) {
  const text = env.SUGURU_WEB_URL?.trim();
  if (!text) return null;
  const address = URL.canParse(text) ? new URL(text) : null;
  if (!address || address.href !== `https://${address.hostname}${address.pathname}`) {
    throw new Error(`SUGURU_WEB_URL must look like https://HOST/PATH/, but it is "${text}".`);
  }
  address.pathname = address.pathname.replace(/\/?(index\.html)?$/, '/');
  return address;
}

/**
 * What to merge into tauri.conf.json so that the app claims the hosted address.
 * @param {Environment} env
 */
export function appLinkConfig(env) {
  const address = hostedAddress(env);
  if (!address) return {};
  const { host, pathname } = address;
  // The exact path, so that the site's other pages stay in the browser.
  const appLink = { scheme: ['https'], host, path: [pathname], appLink: true };
  return { plugins: { 'deep-link': { mobile: [...tauri.plugins['deep-link'].mobile, appLink] } } };
}

/**
 * The links that the phone apps open, in the form of the deep-link plugin's config.
 * @param {Environment} env
 */
export function claimedLinks(env) {
  return (appLinkConfig(env).plugins ?? tauri.plugins)['deep-link'].mobile;
}

/**
 * The files by which Android and iOS learn that the site trusts the app, by name.
 * @param {Environment} env
 */
export function associationFiles(env) {
  /** @type {Record<string, unknown>} */
  const files = {};
  const address = hostedAddress(env);
  if (address && env.SUGURU_ANDROID_CERT_SHA256) {
    const target = {
      namespace: 'android_app',
      package_name: tauri.identifier,
      sha256_cert_fingerprints: env.SUGURU_ANDROID_CERT_SHA256.split(',').map(fingerprint),
    };
    files['.well-known/assetlinks.json'] = [
      { relation: ['delegate_permission/common.handle_all_urls'], target },
    ];
  }
  if (address && env.APPLE_DEVELOPMENT_TEAM) {
    const app = {
      appIDs: [`${env.APPLE_DEVELOPMENT_TEAM.trim()}.${tauri.identifier}`],
      components: [{ '/': `${address.pathname}*`, '#': 'p=*' }],
    };
    files['.well-known/apple-app-site-association'] = { applinks: { details: [app] } };
  }
  return files;
}

/**
 * keytool prints a fingerprint with colons and apksigner without; Android wants the former.
 * @param {string} text
 */
function fingerprint(text) {
  const digits = text.trim().replaceAll(':', '').toUpperCase();
  if (!/^[0-9A-F]{64}$/.test(digits)) {
    throw new Error(`SUGURU_ANDROID_CERT_SHA256 holds "${text}", which is no SHA-256 fingerprint.`);
  }
  return digits.replace(/..(?!$)/g, '$&:');
}
