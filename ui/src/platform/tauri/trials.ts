import { invoke } from '@tauri-apps/api/core';
import type { Trials } from '../trials';
import { withOffset } from './phone';

export const trials: Trials = {
  shell: 'app',
  store: (text) => invoke('try_storage', { text }),
  remind: (reminder) => invoke('try_reminder', { reminder: withOffset(reminder) }),
};
