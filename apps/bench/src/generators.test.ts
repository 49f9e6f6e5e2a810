import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { generate } from "./generators.ts";

// The known answers of the workloads hold for exactly these bytes.
test.each([
  ["conway", 8, 1, "0c35f31c4186fa51"],
  ["conway", 512, 1, "40e2fb3387a345d0"],
  ["conway", 8, 5, "585b90220b635e70"],
  ["droplet", 22, 1, "c91648196e543705"],
  ["droplet", 40, 2, "f04602f01d80eb19"],
  ["droplets-apart", 3, 1, "3bbc0ec685cbf4fa"],
  ["reactor", 420, 1, "f820d8aedee7bd62"],
  ["reactor", 4200, 3, "c9db504f337c9403"],
  ["reactor-dense", 1000, 1, "a721a0b7105cad4a"],
  ["reactor-slabs", 3000, 1, "728309ee73f2ae62"],
])("%s %i with seed %i stays the same", (shape, size, seed, hash) => {
  expect(
    createHash("sha256")
      .update(generate(shape, size, seed))
      .digest("hex")
      .slice(0, 16),
  ).toBe(hash);
});
