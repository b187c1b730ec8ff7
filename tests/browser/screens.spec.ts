import { expectAccessible, expectFits, expectWholeWords } from './support/audit';
import { hurry, test } from './support/player';
import { SETUPS } from './support/setups';
import { tourOfAbout } from './support/tour-about';
import { tourOfBackup } from './support/tour-backup';
import { tourOfGame } from './support/tour-game';
import { tourOfLab } from './support/tour-lab';
import { tourOfBringing } from './support/tour-bringing';
import { tourOfRecords } from './support/tour-records';
import { tourOfLearn } from './support/tour-learn';
import { tourOfScan } from './support/tour-scan';
import { tourOfSetting } from './support/tour-setting';
import { tourOfSharing } from './support/tour-sharing';

const TOURS = [
  tourOfAbout,
  tourOfBackup,
  tourOfGame,
  tourOfRecords,
  tourOfBringing,
  tourOfLearn,
  tourOfLab,
  tourOfScan,
  tourOfSetting,
  tourOfSharing,
];

// Outside CI, each screen is also kept as a picture in test-results/, to be looked at.
for (const { width, height, colorScheme, locale, axe, text = '100%' } of SETUPS) {
  test.describe(() => {
    test.use({ viewport: { width, height }, colorScheme, locale });

    for (const walk of TOURS) {
      test(`${walk.name} fits: ${width}x${height} ${colorScheme} ${locale}`, async ({ page }) => {
        test.slow();
        await hurry(page);
        await page.addInitScript((size) => {
          addEventListener(
            'DOMContentLoaded',
            () => (document.documentElement.style.fontSize = size),
          );
        }, text);
        await walk(page, locale, (name) =>
          test.step(name, async () => {
            const path = test.info().outputPath(`${name}.png`);
            if (!process.env.CI) await page.screenshot({ path });
            await expectFits(page);
            await expectWholeWords(page);
            if (axe) await expectAccessible(page);
          }),
        );
      });
    }
  });
}
