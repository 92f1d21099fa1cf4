const POP_WINDOW = 1 / 60;
const POP_SPEED = 30 / POP_WINDOW;
const REVERSAL = 10;
/** Frame times are sums of fractions, so two frames at 120 fps may fall just short of the window. */
const ROUNDING = 1e-7;

/** Follows reach over an unbroken stretch of frames. */
export class ReachHistory {
  private readonly recent: { time: number; reach: number }[] = [];
  /** 1 going out, -1 coming in, 0 before the first clear move. */
  private trend = 0;
  private least = Infinity;
  private most = -Infinity;

  /** Whether reach has changed too fast since the latest frame that is at least a window old. */
  pops(time: number, reach: number): boolean {
    const { recent } = this;
    const isOld = (i: number) => time - recent[i].time >= POP_WINDOW - ROUNDING;
    recent.push({ time, reach });
    while (recent.length > 1 && isOld(1)) recent.shift();
    return isOld(0) && Math.abs(reach - recent[0].reach) > POP_SPEED * (time - recent[0].time) + ROUNDING;
  }

  /** Whether reach has now come back far enough from its last extreme. */
  reverses(reach: number): boolean {
    const before = this.trend;
    this.least = Math.min(this.least, reach);
    this.most = Math.max(this.most, reach);
    if (before <= 0 && reach - this.least > REVERSAL) this.trend = 1;
    else if (before >= 0 && this.most - reach > REVERSAL) this.trend = -1;
    else return false;
    this.least = this.most = reach;
    return before !== 0;
  }
}
