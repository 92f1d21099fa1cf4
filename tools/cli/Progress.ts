import { printable } from "../io/terminal";

/** Shows progress on stderr: in place on a terminal, and in a few lines in a log. */
export class Progress {
  private readonly isLive = process.stderr.isTTY;
  private shown = -1;

  constructor(private readonly label: string) {}

  show(share: number): void {
    const step = this.isLive ? 1 : 25;
    const percent = Math.floor((share * 100) / step) * step;
    if (percent === this.shown) return;
    this.shown = percent;
    const line = `${printable(this.label)}: ${percent}%`;
    process.stderr.write(this.isLive ? `\r${line}` : `${line}\n`);
  }

  end(): void {
    if (this.isLive) process.stderr.write("\r\x1b[K");
  }
}
