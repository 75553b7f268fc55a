import fs from 'node:fs';
import path from 'node:path';
import { firedMarker, followLinks, prepareHome, writeAtomically, type Home } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { writeLauncher } from './install-launcher.ts';
import type { FilePlan } from './plan-file.ts';
import { changedFiles, type HarnessPlan, type SetupPlan } from './plan-setup.ts';
import { receiptsFile, type Receipts } from './receipts.ts';
import { readText } from './text-file.ts';
import { writing } from './writing.ts';

/** Carries out a plan. Cut short at any point, it leaves whole files, and can be run again or undone. */
export function applySetup({ home, isRemoval, launcher, harnesses }: SetupPlan): void {
  const files = harnesses.flatMap(changedFiles);
  for (const file of files) {
    checkUnchanged(file);
    writing(file.path, () => checkWritable(file));
  }
  if (!isRemoval && files.length > 0) prepareHome(home);
  if (launcher !== undefined) writeLauncher(home, launcher);
  for (const harness of harnesses) (isRemoval ? remove : add)(home, harness);
}

function add(home: Home, harness: HarnessPlan): void {
  if (changedFiles(harness).length === 0) return;
  const receipts = Object.fromEntries(harness.files.map((file) => [file.path, file.receipt]));
  // First, since a receipt holds the only copy of what is about to be set aside.
  saveReceipts(home, harness, { ...harness.otherReceipts, ...receipts });
  writeFiles(home, harness);
}

function remove(home: Home, harness: HarnessPlan): void {
  writeFiles(home, harness);
  const folders = harness.files.flatMap(({ receipt }) => receipt.created?.folders ?? []);
  for (const folder of folders.sort((a, b) => b.length - a.length)) removeIfEmpty(folder);
  saveReceipts(home, harness, harness.otherReceipts);
}

function writeFiles(home: Home, harness: HarnessPlan): void {
  const marker = firedMarker(home, harness.name);
  for (const file of changedFiles(harness)) {
    // That the old entries fired says nothing of the new.
    writing(marker, () => fs.rmSync(marker, { force: true }));
    writing(file.path, () => {
      checkUnchanged(file);
      if (file.after === undefined) fs.rmSync(followLinks(file.path));
      else writeAtomically(file.path, file.after);
    });
  }
}

function saveReceipts(home: Home, { name }: HarnessPlan, receipts: Receipts): void {
  const file = receiptsFile(home, name);
  writing(file, () => {
    if (Object.keys(receipts).length === 0) fs.rmSync(file, { force: true });
    else writeAtomically(file, `${JSON.stringify(receipts, undefined, 2)}\n`);
  });
}

function checkUnchanged({ path: file, before }: FilePlan): void {
  if (readText(file) === before) return;
  throw new BusError(
    'file_changed',
    `${file} changed after set-up had read it, so it was not overwritten. Run this again.`,
    { file },
  );
}

/** A rename asks only the folder, and would replace a file that its owner has made read-only. */
function checkWritable({ path: file, before }: FilePlan): void {
  if (before !== undefined) fs.accessSync(file, fs.constants.W_OK);
  fs.accessSync(nearestFolder(followLinks(file)), fs.constants.W_OK);
}

function nearestFolder(file: string): string {
  const folder = path.dirname(file);
  return fs.existsSync(folder) ? folder : nearestFolder(folder);
}

function removeIfEmpty(folder: string): void {
  try {
    fs.rmdirSync(folder);
  } catch {
    // It is gone already, or the harness has put files of its own there.
  }
}
