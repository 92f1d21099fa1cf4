import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { read, ROOT } from "../support/docs";

const MANUAL = readdirSync(`${ROOT}/docs`)
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const proseOf = (page) => read(page).replace(/^```.*?^```/gms, "");

/** As GitHub makes them of headings. */
const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));

test.each(["README.md", "CHANGELOG.md", ...MANUAL])("every link of %s leads somewhere", (page) => {
  const leads = ({ file, anchor }) => existsSync(`${ROOT}/${file}`) && (!anchor || anchorsOf(file).includes(anchor));
  expect(linksOf(page).filter((link) => !leads(link))).toEqual([]);
});

test("the README lists every page of the manual", () => {
  const listed = linksOf("README.md").map(({ file }) => file);
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
});

test("the changelog starts with this version", () => {
  expect(/^## (.*)/m.exec(read("CHANGELOG.md"))[1]).toBe(JSON.parse(read("package.json")).version);
});
