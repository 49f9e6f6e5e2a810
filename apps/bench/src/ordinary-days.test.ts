import { expect, test } from "vitest";
import { randomFrom } from "./generators.ts";
import { ORDINARY_DAYS } from "./ordinary-days.ts";

test.each(Object.entries(ORDINARY_DAYS))("%s gives its plain twin's answer", (_, { generate, easy, plain }) => {
  const text = generate(randomFrom(1));
  const answer = plain(text);
  expect(answer).toBeGreaterThan(0);
  expect(easy(text)).toBe(answer);
});
