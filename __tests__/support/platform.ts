import { test } from '@jest/globals';

/** For what Windows does not have: modes, signals, named pipes, and links without privileges. */
export const posixTest = process.platform === 'win32' ? test.skip : test;

export const linuxTest = process.platform === 'linux' ? test : test.skip;
