import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import sharp from 'sharp';

/** Out of 255 a channel: processors round the edges of shapes this differently. */
const ROUNDING = 2;

const read = (file: string) =>
  sharp(file).removeAlpha().raw().toBuffer({ resolveWithObject: true });

/**
 * Says how two screenshots differ, or nothing if they do not. One pixel is a difference. It leaves
 * `<report>.before.png`, `.after.png` and `.difference.png`, where changed pixels are red.
 */
export async function compareImages(beforeFile: string, afterFile: string, report: string) {
  const [before, after] = await Promise.all([read(beforeFile), read(afterFile)]);
  const [oldSize, newSize] = [before, after].map(({ info }) => `${info.width}×${info.height}`);
  if (oldSize === newSize && before.data.equals(after.data)) return undefined;

  const width = Math.max(before.info.width, after.info.width);
  const height = Math.max(before.info.height, after.info.height);
  const channelAt = ({ data, info }, x, y, channel) =>
    x < info.width && y < info.height ? data[(y * info.width + x) * 3 + channel] : NaN;

  const difference = Buffer.alloc(width * height * 3);
  let changed = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isSame = [0, 1, 2].every(
        (c) => Math.abs(channelAt(before, x, y, c) - channelAt(after, x, y, c)) <= ROUNDING,
      );
      const faded = 191 + channelAt(after, x, y, 1) / 4;

      difference.set(isSame ? [faded, faded, faded] : [255, 0, 0], (y * width + x) * 3);
      if (!isSame) changed++;
    }
  }
  if (changed === 0) return undefined;

  mkdirSync(dirname(report), { recursive: true });
  copyFileSync(beforeFile, `${report}.before.png`);
  copyFileSync(afterFile, `${report}.after.png`);
  await sharp(difference, { raw: { width, height, channels: 3 } }).toFile(
    `${report}.difference.png`,
  );

  return oldSize === newSize ? `pixels changed: ${changed}` : `was ${oldSize}, is ${newSize}`;
}
