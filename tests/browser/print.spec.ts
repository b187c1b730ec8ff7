import { execFileSync } from 'node:child_process';
import { centre, fingers, settled } from './support/fingers';
import { imported } from './support/links';
import {
  button,
  expect,
  knownPuzzle,
  fill,
  fromMore,
  openPuzzle,
  relaunch,
  solved,
  tap,
  test,
} from './support/player';
import { wordsIn } from './support/words';

const choose = (page, name) => page.getByRole('radio', { name, exact: true }).tap();
const tick = (page, name) => page.getByRole('checkbox', { name, exact: true }).tap();
const flip = (page, name) => page.getByRole('switch', { name: new RegExp(`^${name}`) }).tap();
const status = (page) => page.locator('#print-status');
const preview = (page) => page.getByRole('group', { name: 'Preview' }).getByRole('img');

async function openPrint(page, count) {
  await page.goto('./');
  await tap(page, 'My games');
  await tap(page, 'Print');
  await page.getByRole('slider', { name: 'Number of puzzles' }).fill(String(count));
}

const output = (...command) =>
  execFileSync(command[0], command.slice(1), { encoding: 'utf8', stdio: 'pipe' });

/** Saves the PDF and reads it back with poppler. */
async function savePdf(page, label) {
  const [download] = await Promise.all([page.waitForEvent('download'), tap(page, label)]);
  const path = test.info().outputPath(download.suggestedFilename());
  await download.saveAs(path);
  const pages = output('pdftotext', '-raw', path, '-').split('\f').slice(0, -1);
  return { path, pages, info: output('pdfinfo', path) };
}

function codesOnFirstPage(path) {
  output('pdftoppm', '-r', '200', '-gray', '-singlefile', path, path);
  const codes = output('zbarimg', '-q', '--raw', '-Sdisable', '-Sqrcode.enable', `${path}.pgm`);
  return codes.trim().split('\n');
}

const squeezed = (text) => text.replace(/\s/g, '');
const puzzleNumbers = (pages) => [...new Set(pages.join().match(/\d{4}-\d{4}/g))];

test('a pack is printed, and each code on its page opens that puzzle', async ({ page }) => {
  await openPrint(page, 4);
  await tap(page, 'Number of puzzles: one more');
  for (const name of ['7×9', '8×8', 'Hard']) await tick(page, name);
  await flip(page, 'Cover');
  for (const name of ['4', 'Letter']) await choose(page, name);
  const { path, pages, info } = await savePdf(page, 'Save PDF');
  await expect(page.getByText('The PDF is ready.')).toBeVisible();
  expect(path).toMatch(/suguru-5-puzzles\.pdf$/);
  expect(info).toContain('(letter)');
  expect(pages.map((text) => text.match(/^\d\. Hard/gm).length)).toEqual([4, 1, 5]);

  const links = codesOnFirstPage(path);
  expect(new Set(links).size).toBe(4);
  for (const { puzzle, solution, level } of links.map((link) => imported(link).proper)) {
    expect([puzzle.width, puzzle.height, level]).toEqual([7, 9, 'hard']);
    expect(squeezed(pages[0])).toContain(puzzle.givens.filter(Boolean).join(''));
    expect(squeezed(pages[2])).toContain(solution.join(''));
  }
  await page.goto(links[0]);
  await expect(button(page, 'Hint')).toBeVisible();
});

test('a club gets 24 rising puzzles, their solutions, and the same in large print', async ({
  page,
}) => {
  const title = 'Λέσχη & Клуб <b>';
  await openPrint(page, 24);
  await page.getByRole('textbox', { name: 'Title' }).fill(title);
  await expect(page.getByRole('checkbox', { name: 'Easy to Expert' })).toBeChecked();
  await tick(page, '6×6');
  await choose(page, 'Own file');
  await expect(status(page)).toHaveText('13 pages · Solutions: 2 pages');
  await expect(preview(page)).toHaveCount(15);

  await tap(page, 'Save solutions');
  await expect(status(page)).toContainText('save their PDF first');
  const book = await savePdf(page, 'Save PDF');
  await expect(status(page)).toHaveText('The PDF is ready, without the solutions.');
  expect(book.pages).toHaveLength(13);
  expect(squeezed(book.pages[0])).toContain(
    squeezed(`${title} Suguru · 24 puzzles · Easy – Expert`),
  );
  const headings = book.pages
    .join('')
    .match(/^\d+\. \w+/gm)
    .slice(-24);
  const levels = ['Easy', 'Medium', 'Hard', 'Expert'].flatMap((level) => Array(6).fill(level));
  expect(headings).toEqual(levels.map((level, index) => `${index + 1}. ${level}`));
  expect(book.pages.join('').match(/6×6/g)).toHaveLength(12);
  const numbers = puzzleNumbers(book.pages);
  expect(numbers).toHaveLength(24);

  const answers = await savePdf(page, 'Save solutions');
  await expect(status(page)).toHaveText('The solutions are ready.');
  expect(puzzleNumbers(answers.pages)).toEqual(numbers);

  await page.evaluate(() => sessionStorage.clear());
  await relaunch(page);
  await tap(page, 'My games');
  await tap(page, 'Print');
  await choose(page, 'Saved before');
  await expect(page.getByRole('textbox', { name: 'Title' })).toHaveValue(title);
  expect((await savePdf(page, 'Save solutions')).pages).toEqual(answers.pages);
  await flip(page, 'Large print');
  const large = await savePdf(page, 'Save PDF');
  expect(puzzleNumbers(large.pages)).toEqual(numbers);
  expect(large.pages).toHaveLength(1 + 24);
  expect(squeezed(large.pages[0])).toContain(squeezed(title));
  expect(new Set([book.path, answers.path, large.path]).size).toBe(3);

  await choose(page, 'New puzzles');
  const other = await savePdf(page, 'Save PDF');
  expect(puzzleNumbers(other.pages).filter((number) => numbers.includes(number))).toEqual([]);
});

test('a new booklet gets new puzzles, and a Daily its date and not their title', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-12-21T12:00Z');
  const title = page.getByRole('textbox', { name: 'Title' });
  const saveNumbers = async () => puzzleNumbers((await savePdf(page, 'Save PDF')).pages);
  await openPrint(page, 2);
  await title.fill('Club');
  const numbers = await saveNumbers();
  await tap(page, 'Number of puzzles: one more');
  numbers.push(...(await saveNumbers()));
  await tap(page, 'Make other puzzles');
  numbers.push(...(await saveNumbers()));
  await tap(page, 'Back');
  await tap(page, 'Today');

  await page.getByRole('button', { name: /Daily/ }).first().tap();
  await fromMore(page, 'Print');
  const { path, pages } = await savePdf(page, 'Save PDF');
  expect(path).toMatch(/daily-of-(21-december|december-21)-2026\.pdf$/);
  expect(pages).toEqual([expect.stringMatching(/^Daily of .*21.* 2026/)]);

  await choose(page, 'New puzzles');
  await expect(title).toHaveValue('');
  numbers.push(...(await saveNumbers()));
  expect(new Set(numbers).size).toBe(2 + 3 + 3 + 3);
});

for (const agrees of [false, true]) {
  test(`an unsolved puzzle's solution is ${agrees ? 'counted if shown' : 'left out'}`, async ({
    page,
  }) => {
    const puzzle = knownPuzzle(6, 'easy');
    await openPuzzle(page, puzzle);
    await fromMore(page, 'Print');
    await expect(status(page)).toHaveText('1 page');
    await choose(page, 'At the end');
    await expect(page.getByRole('dialog')).toContainText('counts as a hint');
    await tap(page, agrees ? 'Show it anyway' : 'Cancel');
    await expect(
      page.getByRole('radio', { name: agrees ? 'At the end' : 'Left out' }),
    ).toBeChecked();
    await expect(status(page)).toHaveText(agrees ? '2 pages' : '1 page');

    // Once is no permission for later.
    await page.reload();
    await expect(status(page)).toHaveText('1 page');
    await tap(page, 'Back');
    await fill(page, puzzle.open);
    await expect(solved(page)).toBeVisible();
    await expect(page.getByRole('main')).toContainText(
      agrees ? /solution|one hint/ : 'without hints',
    );
  });
}

test('a kept pack hides its solutions while one of its puzzles is in play', async ({ page }) => {
  await openPrint(page, 1);
  await flip(page, 'Cover');
  const { path } = await savePdf(page, 'Save PDF');
  await page.goto(codesOnFirstPage(path)[0]);
  await fromMore(page, 'Print');
  await choose(page, 'Saved before');
  await expect(page.getByRole('radio', { name: /^1 puzzle/ })).toBeChecked();
  await expect(status(page)).toHaveText('1 page');
  await choose(page, 'Own file');
  await expect(page.getByRole('dialog')).toContainText('You have begun one of these puzzles');
});

test('what the screen says of a PDF goes when an option changes', async ({ page }) => {
  await openPrint(page, 2);
  await savePdf(page, 'Save PDF');
  await expect(status(page)).toHaveText('The PDF is ready.');
  await flip(page, 'Folded booklet');
  await expect(status(page)).toHaveText(/^4 pages on 1 sheet\. Print on both sides/);
  expect((await savePdf(page, 'Save PDF')).pages).toHaveLength(2);
  await expect(status(page)).toHaveText(/^The PDF is ready\. Print on both sides/);

  const title = page.getByRole('textbox', { name: 'Title' });
  await title.fill('Club 数独');
  await expect(status(page)).toHaveText('Suguru cannot print 数 and 独. Please change the title.');
  await expect(title).toHaveAttribute('aria-invalid', 'true');
  await title.fill('Club');
  await expect(status(page)).toHaveText(/^4 pages/);

  await preview(page).first().tap();
  await expect(page.getByRole('dialog').getByRole('img', { name: /^Page/ })).toHaveCount(4);
});

test('Masters are printed, and the screen says why a mix has none', async ({ page }) => {
  await openPrint(page, 1);
  for (const name of ['Master', '5×5', '8×8']) await tick(page, name);
  await expect(status(page)).toHaveText(/^Master needs a size of 6×6 or more/);
  await tick(page, '6×6');
  expect((await savePdf(page, 'Save PDF')).pages[1]).toMatch(/Master ★[^]*6×6/);
});

test('a double tap on Save PDF saves once, however quick or slow the saving', async ({ page }) => {
  const files = [];
  page.on('download', (download) => files.push(download));
  const hand = await fingers(page);
  await openPrint(page, 1);
  await expect(status(page)).toHaveText('3 pages');
  const save = await centre(button(page, 'Save PDF'));
  for (const [index, count] of [1, 50].entries()) {
    await page.getByRole('slider').fill(String(count));
    await Promise.all([hand.down(save), hand.up()]);
    await page.waitForTimeout(150);
    await Promise.all([hand.down(save), hand.up()]);
    await expect(status(page)).toHaveText('The PDF is ready.');
    await expect.poll(() => files.length).toBe(index + 1);
    await settled(page);
  }
});

test('a pack shows its progress, and Cancel leaves no file', async ({ page }) => {
  // Holding back the download that lays out pages keeps the pack from finishing on any machine.
  await page.route('**/*wasm_print*.wasm', () => {});
  const files = [];
  page.on('download', (download) => files.push(download));
  await openPrint(page, 50);
  await tap(page, 'Save PDF');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await tap(page, 'Cancel');
  await expect(status(page)).toHaveText('Cancelled. No file was made.');
  await expect(button(page, 'Save PDF')).toBeVisible();
  expect(files).toEqual([]);
});

for (const locale of ['en', 'nl', 'de', 'fr', 'es']) {
  test.describe(() => {
    test.use({ locale });

    test(`the puzzle in play is printed, with its solution if asked: ${locale}`, async ({
      page,
    }) => {
      const t = wordsIn(locale);
      const puzzle = knownPuzzle(8, 'easy');
      await openPuzzle(page, puzzle);
      await tap(page, t('more'));
      const [number] = puzzleNumbers([await page.getByRole('dialog').textContent()]);
      await tap(page, t('menu-print'));
      await choose(page, t('print-solutions-end'));
      await tap(page, t('print-reveal'));
      await expect(page.getByRole('dialog')).toBeHidden();
      const { pages } = await savePdf(page, t('print-save'));
      const [front, back] = pages.map(squeezed);
      expect(pages).toHaveLength(2);
      for (const key of ['pdf-title', 'rule-regions', 'rule-touching', 'level-easy', 'pdf-scan']) {
        expect(front).toContain(squeezed(t(key)));
      }
      expect(front).toContain(squeezed(number));
      expect(back).toContain(t('pdf-solutions'));
      expect(back).toContain(puzzle.solution.join(''));
    });
  });
}
