import { writeFileSync } from "node:fs";

const CELL = 0.4;

/** Writes an OBJ level in metres: rolling ground, with a block of houses every few steps. Its area grows with `triangles`. */
export function writeTown(path: string, triangles: number): void {
  const side = Math.ceil(Math.sqrt(triangles / 2));
  const lines: string[] = [];
  for (let row = 0; row <= side; row++) {
    for (let column = 0; column <= side; column++) {
      const built = (row + 3) % 30 < 12 && (column + 3) % 36 < 16;
      const height = 0.3 * Math.sin(row / 9) * Math.cos(column / 7) + (built ? 4 : 0);
      lines.push(`v ${(column * CELL).toFixed(2)} ${height.toFixed(3)} ${(row * CELL).toFixed(2)}`);
      const corner = row * (side + 1) + column + 1;
      if (row > 0 && column > 0) lines.push(`f ${corner} ${corner - side - 1} ${corner - side - 2} ${corner - 1}`);
    }
  }
  writeFileSync(path, lines.join("\n"));
}
