// A bundle is a copy of its libraries, and their licences ask that the notices go with every copy.
import fs from 'node:fs';
import path from 'node:path';

const LIBRARY_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice)/i;
const NOTICE_IN_README = /^Copyright [^]*/m;

/**
 * The notices of every library that went into the bundles, as one text.
 * @param {string[]} inputs The paths of their source files.
 */
export function bundledLicenses(inputs) {
  const folders = new Set(inputs.flatMap((input) => LIBRARY_FOLDER.exec(input)?.[0] ?? []));
  const notices = new Set([...folders].map((folder) => noticeOf(path.resolve(import.meta.dirname, folder))));
  return `${['Crewline bundles these libraries.', ...[...notices].sort()].join(`\n\n${'='.repeat(80)}\n`)}\n`;
}

/** @param {string} folder */
function noticeOf(folder) {
  /** @param {string} file */
  const read = (file) => fs.readFileSync(path.join(folder, file), 'utf8').trim();
  /** @type {{ name: string, version: string, license?: string, author?: string | { name: string } }} */
  const { name, version, license, author } = JSON.parse(read('package.json'));
  if (!license) throw new Error(`${name} declares no licence, so it cannot be bundled.`);

  const files = fs.readdirSync(folder);
  const texts = files.filter((file) => NOTICE_FILE.test(file)).map(read);
  if (texts.length === 0) {
    const holder = (typeof author === 'object' ? author.name : author) ?? `the authors of ${name}`;
    texts.push(`By ${holder}. Its package has no licence file, and declares the ${license} licence.`);
    const readme = files.find((file) => /^readme/i.test(file));
    texts.push(...((readme && NOTICE_IN_README.exec(read(readme))) || []));
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}
