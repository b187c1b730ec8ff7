import { device } from '../app/device.svelte';
import { jobs } from '../app/jobs';
import type { PrintDesign } from '../generated/api';
import { t } from '../i18n/i18n.svelte';
import { fileStem } from './file-name';
import type { Order } from './order';
import { Unprintable, unprintable } from './unprintable';
import { Task } from './task.svelte';

function fileName({ name }: Order, { title, largePrint, folded, contents }: PrintDesign): string {
  const details = [
    folded && t('print-folded'),
    largePrint && t('print-large'),
    contents === 'solutions' && t('pdf-solutions'),
  ];
  return `${fileStem(title, `suguru ${name}`, details)}.pdf`;
}

/** The making and saving of one PDF at a time. */
export class Saving {
  task = $state.raw<Task | null>(null);
  /** The file being made. */
  design = $state.raw<PrintDesign | null>(null);
  /** False once the file has been handed to the device. */
  canCancel = $state(false);

  /** How the last save ended. It says nothing about any other order. */
  #last = $state.raw<{ order: Order; outcome: string | Unprintable } | null>(null);

  outcomeOf(order: Order): string | Unprintable | null {
    return this.#last?.order === order ? this.#last.outcome : null;
  }

  async save(order: Order, design: PrintDesign): Promise<void> {
    if (this.task) return;
    if (design.contents === 'solutions' && order.isUnprinted()) {
      this.#last = { order, outcome: new Unprintable(t('print-puzzles-first')) };
      return;
    }
    this.task = new Task();
    this.design = design;
    this.canCancel = true;
    const saved = await this.task.run(order, async (puzzles, signal) => {
      const job = { type: 'pdf', puzzles, design } as const;
      const { result } = await jobs.run('print', job, signal);
      if (result.type === 'refused') throw unprintable(result.error);
      this.canCancel = false;
      const bytes = Uint8Array.from(atob(result.base64), (byte) => byte.charCodeAt(0));
      const isSaved = await device.platform.saveFile({
        name: fileName(order, design),
        mimeType: 'application/pdf',
        bytes,
      });
      if (isSaved) await order.onSaved(puzzles);
      return isSaved;
    });
    this.canCancel = false;
    this.#last = {
      order,
      outcome: saved instanceof Unprintable ? saved : report(saved, order, design),
    };
    this.task = this.design = null;
  }
}

function report(saved: boolean | null, { designs }: Order, design: PrintDesign): string {
  if (!saved) return t('print-cancelled');
  const main = designs.length > 1 ? 'print-saved-puzzles' : 'print-saved';
  const ready = t(design.contents === 'solutions' ? 'print-saved-solutions' : main);
  return design.folded ? `${ready} ${t('print-two-sided')}` : ready;
}
