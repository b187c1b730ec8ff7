export async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Waits until the page has answered a touch, and will take the next one anywhere. */
export async function settled(page) {
  await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    do await frame();
    while (document.querySelector('.shield, [aria-busy=true]'));
  });
}

/** Real touch events through DevTools, with any number of fingers. */
export async function fingers(page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (type, touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    /** `points` are all the fingers that are now down; an `id` tells them apart. */
    down: (...points) => send('touchStart', points),
    move: (...points) => send('touchMove', points),
    /** Lifts the given fingers, or all. */
    up: (...points) => send('touchEnd', points),
    /**
     * Two taps on one spot, 150 ms apart. The page's animations stand still meanwhile, so that a
     * busy machine cannot stretch the gap.
     */
    async doubleTap(point) {
      await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
      for (const pause of [150, 0]) {
        await page.touchscreen.tap(point.x, point.y);
        await page.waitForTimeout(pause);
      }
      await devtools.send('Animation.setPlaybackRate', { playbackRate: 1 });
      await settled(page);
    },
    /** Moves each finger along its own list of points, and lifts them. */
    async glide(...paths) {
      const at = (leg, share) =>
        paths.map((path, id) => ({
          id,
          x: path[leg].x + (path[leg + 1].x - path[leg].x) * share,
          y: path[leg].y + (path[leg + 1].y - path[leg].y) * share,
        }));
      await send('touchStart', at(0, 0));
      for (let leg = 0; leg + 1 < paths[0].length; leg++) {
        for (const share of [0.25, 0.5, 0.75, 1]) await send('touchMove', at(leg, share));
      }
      await send('touchEnd', []);
    },
  };
}
