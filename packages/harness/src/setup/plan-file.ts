import fs from 'node:fs';
import path from 'node:path';
import { followLinks } from '@crewline/home';
import type { Edit, EditContext } from './edit.ts';
import type { ConfigFile } from './installer.ts';
import { addToJson, removeFromJson } from './json/edit-json.ts';
import type { Receipt } from './receipts.ts';
import { addToToml, removeFromToml } from './toml/edit-toml.ts';

export interface FilePlan extends Omit<Edit, 'text'> {
  path: string;
  /** Undefined stands for no file. */
  before: string | undefined;
  after: string | undefined;
  receipt: Receipt;
}

export function planAdding(file: ConfigFile, before: string | undefined, context: EditContext): FilePlan {
  const { receipt } = context;
  const [bom, content] = splitBom(before ?? '');
  const { text, ...edit } = file.format === 'json' ? addToJson(file, content, context) : addToToml(file, content);
  if (content.trim() === '') {
    receipt.blank = before;
    receipt.created = before === undefined ? toBeCreated(file.path) : undefined;
  }
  return { ...edit, path: file.path, before, after: bom + text, receipt };
}

export function planRemoving(file: ConfigFile, before: string | undefined, context: EditContext): FilePlan {
  const { receipt } = context;
  const [bom, content] = splitBom(before ?? '');
  const { text, ...edit } =
    file.format === 'json' ? removeFromJson(file, content, context) : removeFromToml(file, content);
  const plan = { ...edit, path: file.path, before, receipt };
  if (edit.changes.length === 0) return { ...plan, after: before };
  if (!/^\s*(\{\s*\}\s*)?$/.test(text)) return { ...plan, after: bom + text };
  // A file that has since been moved and linked to is the user's to keep.
  const isOurs = receipt.created?.file === followLinks(file.path);
  return { ...plan, after: isOurs ? undefined : (receipt.blank ?? bom + text) };
}

function splitBom(text: string): [bom: string, content: string] {
  return text.startsWith('\uFEFF') ? ['\uFEFF', text.slice(1)] : ['', text];
}

export function toBeCreated(named: string): Receipt['created'] {
  const file = followLinks(named);
  const folders = [];
  for (let folder = path.dirname(file); !fs.existsSync(folder); folder = path.dirname(folder)) folders.push(folder);
  return { file, folders };
}
