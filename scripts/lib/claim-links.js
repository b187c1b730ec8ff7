// Writes the links that the app opens into a phone's project: node claim-links.js FILE
// The deep-link plugin writes the same from its build script, but a cached build does not run that.
import { readFileSync, writeFileSync } from 'node:fs';
import * as plist from 'plist';
import { claimedLinks } from '../../ui/build/hosting.js';

const MARK = '<!-- DEEP LINK PLUGIN. AUTO-GENERATED. DO NOT REMOVE. -->';
const DOMAINS = 'com.apple.developer.associated-domains';

/** With the plugin's empty lines, so that neither undoes the other's work. */
function intentFilter({ scheme, host, path, appLink }) {
  const data = (name, value) => (value ? `<data android:${name}="${value}" />` : '');
  const lines = [
    '<action android:name="android.intent.action.VIEW" />',
    '<!-- ChromeOS ARC++ uses a different action for deep links -->',
    '<action android:name="org.chromium.arc.intent.action.VIEW" />',
    '<category android:name="android.intent.category.DEFAULT" />',
    '<category android:name="android.intent.category.BROWSABLE" />',
    ...[data('scheme', scheme), data('host', host), data('path', path), '', '', ''],
  ];
  const opening = `<intent-filter ${appLink ? 'android:autoVerify="true" ' : ''}>`;
  return [opening, ...lines.map((line) => `    ${line}`), '</intent-filter>'];
}

function inManifest(xml, links) {
  const [before, , after] = xml.split(MARK);
  if (!after) throw new Error(`The manifest needs this line twice inside its activity: ${MARK}`);
  const indent = before.slice(before.lastIndexOf('\n'));
  return before + [MARK, ...links.flatMap(intentFilter), MARK].join(indent) + after;
}

function inEntitlements(xml, links) {
  const entitlements = plist.parse(xml);
  const domains = links.filter(({ appLink }) => appLink).map(({ host }) => `applinks:${host}`);
  // Even an empty list needs a paid developer account.
  if (domains.length > 0) entitlements[DOMAINS] = domains;
  else delete entitlements[DOMAINS];
  return plist.build(entitlements);
}

const [file] = process.argv.slice(2);
const claim = file.endsWith('.entitlements') ? inEntitlements : inManifest;
writeFileSync(file, claim(readFileSync(file, 'utf8'), claimedLinks(process.env)));
