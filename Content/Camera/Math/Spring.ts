/** The acceleration of a critically damped spring. It is taken at the step's end, so that no frame is too long for it. */
export function spring(gap: number, velocity: number, rate: number, dt: number): number {
  return (rate * (rate * (gap - velocity * dt) - 2 * velocity)) / ((1 + rate * dt) * (1 + rate * dt));
}
