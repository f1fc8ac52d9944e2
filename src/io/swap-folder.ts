// The two ways in which a finished folder takes the place of an old one.
import fs from 'node:fs';
import path from 'node:path';
import { rename } from './folders';

export interface Swap {
  /** Where the new and the old folder lie meanwhile. It is on the same file system. */
  workplace: string;
  /** Afterwards `staging` is gone, or holds only what can be deleted. If it throws, the old folder is whole. */
  swap(staging: string, old: string): void;
  /** Puts back what a run that was killed in mid-swap had set aside, and says whether there was any. */
  undo(old: string): boolean;
}

/** A lock, a probe, or a new or old folder, of a run that replaces a folder. */
export const isWorkItem = (name: string): boolean =>
  /^\..+\.changebook-(lock|[\da-f-]+-(new|old|probe))$/.test(name);

function byRenaming(folder: string): Swap {
  function undo(old: string): boolean {
    if (fs.existsSync(folder) || !fs.existsSync(old)) return false;
    rename(old, folder);
    return true;
  }
  function swap(staging: string, old: string): void {
    if (fs.existsSync(folder)) rename(folder, old);
    try {
      rename(staging, folder);
    } catch (error) {
      undo(old);
      throw error;
    }
  }
  return { workplace: path.dirname(folder), swap, undo };
}

function moveItems(from: string, to: string): void {
  for (const name of fs.readdirSync(from).filter((each) => !isWorkItem(each))) {
    fs.rmSync(path.join(to, name), { recursive: true, force: true });
    rename(path.join(from, name), path.join(to, name));
  }
}

function itemByItem(folder: string): Swap {
  function undo(old: string): boolean {
    moveItems(old, folder);
    fs.rmdirSync(old);
    return true;
  }
  function swap(staging: string, old: string): void {
    fs.mkdirSync(old);
    try {
      moveItems(folder, old);
      moveItems(staging, folder);
    } catch (error) {
      undo(old);
      throw error;
    }
    // Under its own name, it would be taken for a swap to undo.
    rename(old, path.join(staging, 'old'));
  }
  return { workplace: folder, swap, undo };
}

/** Gives a new folder the owner, group and permissions of the one that it will replace. */
export function copyAccess(from: string, to: string): void {
  const [wanted, present] = [fs.statSync(from), fs.statSync(to)];
  if (wanted.uid !== present.uid || wanted.gid !== present.gid) fs.chownSync(to, wanted.uid, wanted.gid);
  fs.chmodSync(to, wanted.mode);
}

/** Not where the folder is a mount point, its parent is read-only, or its owner is someone else. */
function canBeRenamedOver(folder: string, probeName: string): boolean {
  const [beside, inside] = [path.join(path.dirname(folder), probeName), path.join(folder, probeName)];
  try {
    fs.mkdirSync(beside);
    copyAccess(folder, beside);
    // A bind mount has the device number of its parent, so only a rename tells.
    fs.renameSync(beside, inside);
    return true;
  } catch (error) {
    // Another run has the folder aside at this moment, so it can be renamed.
    return (error as NodeJS.ErrnoException).code === 'ENOENT';
  } finally {
    for (const probe of [beside, inside]) if (fs.existsSync(probe)) fs.rmdirSync(probe);
  }
}

/** One rename where that is possible. Otherwise the folder stays, and its contents are exchanged. */
export const swapFor = (folder: string, probeName: string): Swap =>
  !fs.existsSync(folder) || canBeRenamedOver(folder, probeName) ? byRenaming(folder) : itemByItem(folder);
